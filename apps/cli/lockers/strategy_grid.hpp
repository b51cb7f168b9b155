#pragma once

#include <string>

#include "cli/session.hpp"

namespace sortes::cli::lockers {

/// A reply's `table` with a row for each player, and a column for each list of tokens seen, grouped
/// by move. A grid that is too wide for the terminal goes on below.
std::string draw_strategy(const Json& table, const Style& style);

}  // namespace sortes::cli::lockers
