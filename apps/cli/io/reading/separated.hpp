#pragma once

#include <string>
#include <string_view>

#include "draw/lists/table.hpp"

namespace sortes::cli {

/// The rows of CSV or TSV, blank ones included. `file` is for the messages.
draw::Table read_separated(std::string_view text, char separator, const std::string& file);

}  // namespace sortes::cli
