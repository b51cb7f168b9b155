#pragma once

#include <string>

#include "cli/command.hpp"

namespace sortes::cli {

/// "-n, --boxes N"
std::string option_synopsis(const Option& option);

/// "sortes pick FILE [OPTIONS]"
std::string usage_line(const Command& command, const std::string& path);

/// What `--help` prints. Examples come first, because they answer most questions.
std::string help_text(const Command& command, const std::string& path, const Style& style);

}  // namespace sortes::cli
