#pragma once

#include <optional>

#include "base/budget.hpp"
#include "lockers/strategy/table.hpp"

namespace sortes::lockers {

struct SolveOptions {
  bool count = false;
  int threads = 1;
  /// Tests turn this off, so that the exact search has to find the best strategy by itself.
  bool start_well = true;
};

struct OptimaCount {
  enum class Source { kSearch, kTheorem, kFormula };

  Integer strategies;
  Integer classes;  // Strategies that differ only in the names of the boxes are one class.
  Source source = Source::kSearch;
};

struct Solution {
  Table table;
  Score score;
  int cycle_wins = 0;
  int bound = 0;  // No strategy wins more layouts.
  std::optional<OptimaCount> optima;

  bool is_proved() const { return bound == score.wins; }
};

bool is_within_solver_limits(const Game& game);

/// Finds a best strategy by branch and bound. When the budget's time or steps run out it does not
/// throw, but returns the best strategy and bound so far.
Solution solve(const Game& game, const SolveOptions& options, Budget& budget);

}  // namespace sortes::lockers
