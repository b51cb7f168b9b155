#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "draw/lists/table.hpp"

namespace sortes::draw {

/// A row with a known name heading, and the columns that it points to.
struct KnownHeader {
  std::size_t row = 0;
  std::vector<std::size_t> columns;
  bool in_doubt = false;  ///< The columns are rivals, not parts of one name.
};

/// The first early row with a known name heading.
std::optional<KnownHeader> find_known_header(const Table& table);

/// Whether the row has a known name heading in it.
bool has_name_heading(const Table& table, std::size_t row);

}  // namespace sortes::draw
