#pragma once

#include <optional>
#include <string_view>

#include "draw/lists/table.hpp"

namespace sortes::draw {

/// The separator at which a CSV library should split `text`, or nothing if every line is one name.
/// The hard case is the comma, which also stands inside "Rask, Teodor". `column` is the heading
/// that the user asked for, if any.
std::optional<char> find_separator(std::string_view text, std::string_view column);

/// Text that has no separator, as a table of one column.
Table table_of_lines(std::string_view text);

}  // namespace sortes::draw
