#pragma once

#include <string>

#include "cli/session.hpp"

namespace sortes::cli::lockers {

/// A file's lines and cells, as a request's `sheet`. The core decides what they mean.
Json read_strategy_file(const std::string& path, const Arguments& arguments);

/// A reply's `table` as the text of a strategy file.
std::string strategy_csv(const Json& table);

}  // namespace sortes::cli::lockers
