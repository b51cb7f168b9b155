#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "lockers/strategy/rows.hpp"

namespace sortes::lockers {

/// One line of a strategy file, split into cells.
struct SheetLine {
  std::size_t line = 0;
  std::vector<std::string> cells;
};

/// Reads the columns headed "player", "seen" and "open", wherever they are; without such a heading,
/// the first three. Titles above the heading, empty lines and lines that start with "# " are
/// skipped.
std::vector<Row> read_sheet(const std::vector<SheetLine>& sheet);

}  // namespace sortes::lockers
