#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "cli/dice/bar_table.hpp"

namespace sortes::cli {

/// The first and last of the values that matter: those between the negligible tails.
struct Bulk {
  std::int64_t first = 0;
  std::int64_t last = 0;

  bool contains(std::int64_t value) const { return value >= first && value <= last; }
};

/// There must be at least one outcome.
Bulk bulk_of(const std::vector<Outcome>& outcomes);

struct ChosenRow {
  std::int64_t value = 0;
  /// A stretch of unlikely values was left out just before this one.
  bool after_gap = false;
};

struct RowChoice {
  std::vector<ChosenRow> rows;
  /// How many rows the whole table has.
  std::size_t all = 0;
};

/// Every value of any column or, when shortening a long table, those that best show its shape:
/// both ends, and the likeliest value in each stretch of the part that matters.
RowChoice choose_rows(std::span<const BarColumn> columns, bool shorten);

}  // namespace sortes::cli
