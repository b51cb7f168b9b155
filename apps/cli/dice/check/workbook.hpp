#pragma once

#include <string>

#include "cli/dice/check/grid.hpp"

namespace sortes::cli {

/// The bytes of an .xlsx file. Each chance is a formula over the die, the threshold and its own
/// headings, and also holds its value, for readers that do not calculate.
std::string grid_workbook(const CheckGrid& grid);

}  // namespace sortes::cli
