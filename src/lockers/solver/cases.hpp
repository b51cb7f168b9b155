#pragma once

#include <cstdint>
#include <vector>

#include "base/budget.hpp"
#include "lockers/solver/problem.hpp"

namespace sortes::lockers {

/// One way to make the first decisions, standing for all that differ from it only in the names of
/// boxes, players and tokens.
struct Case {
  Choices boxes;  // The box of each decision, in Problem::order().
  /// How many openings it stands for, not counting those that only rename boxes.
  std::uint64_t copies = 1;
};

/// Divides the search into cases, which together cover every strategy once.
std::vector<Case> split_into_cases(const Problem& problem, Budget& budget);

}  // namespace sortes::lockers
