#pragma once

#include <span>
#include <string>

#include "cli/command.hpp"

namespace sortes::cli {

struct Invocation {
  const Command* command = nullptr;
  /// "sortes lockers odds"
  std::string path;
  Arguments arguments;
  bool wants_help = false;
};

/// Reads the words after the program's name. Throws a Diagnostic for a line that makes no sense.
Invocation parse_command_line(const Command& root, std::span<const std::string> words);

}  // namespace sortes::cli
