#pragma once

#include "base/budget.hpp"
#include "lockers/solver/problem.hpp"

namespace sortes::lockers {

/// A whole strategy, and the layouts that it wins.
struct Candidate {
  Choices choices;
  int wins = 0;
};

/// Looks for a strategy better than `best`, by letting one player after another make the best
/// response to the rest, from random starts. A good start lets the exact search prune from the
/// outset. The result is the same on every run, and `best` stays valid if the budget throws.
void improve(const Problem& problem, Candidate& best, Budget& budget);

}  // namespace sortes::lockers
