#pragma once

#include <optional>

#include "base/budget.hpp"
#include "lockers/strategy/table.hpp"

namespace sortes::lockers {

/// How a strategy compares with the best.
struct Verdict {
  enum class Source { kTheorem, kSearch, kUnfinishedSearch };

  Fraction best;  // As far as is known.
  Source source = Source::kTheorem;
  std::optional<bool> is_optimal;
};

/// The standard game is settled by the theorem, and a variant by as much search as the budget and
/// the solver's limits allow.
Verdict judge(const TableShape& shape, const Fraction& chance, int threads, Budget& budget);

}  // namespace sortes::lockers
