#pragma once

#include <string>
#include <vector>

namespace sortes::cli {

/// One line of CSV, with its line break. A cell that a spreadsheet would run as a formula gets a
/// leading apostrophe; plain numbers stay numbers. Cells are made printable.
std::string csv_line(const std::vector<std::string>& cells);

}  // namespace sortes::cli
