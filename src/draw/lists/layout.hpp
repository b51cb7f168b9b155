#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"
#include "draw/lists/table.hpp"

namespace sortes::draw {

/// A column as the user is offered it: by its heading, or else by its first entry.
struct ColumnLabel {
  std::size_t column = 0;
  std::string label;
};

/// Where in a table the names are.
struct Layout {
  std::optional<std::size_t> header;
  std::size_t first_row = 0;              ///< The rows before it are titles and headings.
  std::vector<std::size_t> name_columns;  ///< One, or the parts to join.
  std::vector<ColumnLabel> choices;       ///< Instead of those, when the column is in doubt.
};

/// `column` is empty, or the user's choice: headings or numbers from 1, joined by "+".
Layout find_layout(const Table& table, std::string_view column);

/// Every column that holds something.
std::vector<ColumnLabel> list_columns(const Table& table, const Layout& layout);

/// Another column, by its heading or its number from 1.
std::size_t find_column(const Table& table, const Layout& layout, std::string_view column);

/// `2 “Sold by”, 3 “Bought by”`, for a message.
std::string describe(const std::vector<ColumnLabel>& columns);

}  // namespace sortes::draw
