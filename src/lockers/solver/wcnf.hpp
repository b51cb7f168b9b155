#pragma once

#include <cstdint>
#include <string>

#include "base/budget.hpp"
#include "lockers/game.hpp"

namespace sortes::lockers {

/// The MaxSAT Evaluations dropped the "p wcnf" line in 2022, and marked hard clauses with "h".
enum class WcnfDialect { kClassic, k2022 };

struct Wcnf {
  std::string text;
  int variables = 0;
  std::int64_t clauses = 0;
  int layouts = 0;
};

/// The search for a best strategy as weighted MaxSAT. The least cost is the number of layouts that
/// a best strategy loses, and comments in the text say how to read the strategy from a model.
Wcnf write_wcnf(const Game& game, WcnfDialect dialect, Budget& budget);

}  // namespace sortes::lockers
