#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"

namespace sortes::cli {

struct OutlineEntry {
  /// "sortes lockers odds"
  std::string path;
  const Command& command;
  /// The command's own, and those that are handled before it runs: `--help` and `--version`.
  std::vector<Option> options;
};

/// The root and all the commands below it, each before its subcommands.
std::vector<OutlineEntry> outline(const Command& root);

inline bool is_positional(const Option& option) { return !option.name.starts_with('-'); }
inline bool takes_file(const Option& option) { return option.placeholder == "FILE"; }

/// "-n" and "--boxes"; none for a positional argument.
std::vector<std::string> spellings(const Option& option);

}  // namespace sortes::cli
