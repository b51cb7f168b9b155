#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "base/budget.hpp"
#include "exact/fraction.hpp"

namespace sortes::dice::check {

/// The values that one number of a check takes, both ends included.
struct Range {
  std::int64_t from = 0;
  std::int64_t to = 0;
};

struct GridAxis {
  /// "dice", "need", "on", "skill", "difficulty" or "sides".
  std::string_view field;
  std::vector<std::int64_t> values;
};

/// The chances to pass many checks. The numbers that vary are the rows, the columns and the
/// tables, in that order; those that do not take the places that are left.
struct Grid {
  GridAxis rows;
  GridAxis columns;
  GridAxis tables;
  /// Indexed by table, row and column.
  std::vector<std::vector<std::vector<Fraction>>> pass;
};

Grid pool_grid(Range dice, Range need, Range on, std::int64_t sides, Budget& budget);
Grid sum_grid(Range skill, Range difficulty, std::int64_t sides, Budget& budget);

}  // namespace sortes::dice::check
