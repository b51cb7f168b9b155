#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "cli/dice/chance.hpp"
#include "cli/io/terminal.hpp"

namespace sortes::cli {

struct CheckAxis {
  /// The request's name for the number that it varies, such as "dice".
  std::string field;
  std::vector<std::int64_t> values;

  /// The same for people, such as "Successes needed".
  std::string title() const;
};

/// The reply to `check.pool_table` or `check.sum_table`.
struct CheckGrid {
  bool is_pool = true;
  std::int64_t sides = 0;
  CheckAxis rows;
  CheckAxis columns;
  CheckAxis tables;
  /// Indexed by table, row and column.
  std::vector<std::vector<std::vector<ShownChance>>> pass;
};

/// Shaded from red to green, and split where it is wider than the terminal.
std::string draw_grid(const CheckGrid& grid, bool fractions, const Style& style);

/// The same rows and columns. Several tables are stacked, with a first column to tell them apart.
std::string grid_csv(const CheckGrid& grid, bool fractions);

}  // namespace sortes::cli
