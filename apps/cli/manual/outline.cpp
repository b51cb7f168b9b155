#include "cli/manual/outline.hpp"

namespace sortes::cli {
namespace {

void add_entries(const Command& command, const std::string& path,
                 std::vector<OutlineEntry>& entries) {
  entries.push_back({path, command, command.options});
  entries.back().options.push_back(flag("--help", "Show examples and every option"));
  for (const Command& subcommand : command.subcommands) {
    add_entries(subcommand, path + " " + subcommand.name, entries);
  }
}

}  // namespace

std::vector<OutlineEntry> outline(const Command& root) {
  std::vector<OutlineEntry> entries;
  add_entries(root, root.name, entries);
  entries.front().options.push_back(flag("--version", "Print the version"));
  return entries;
}

std::vector<std::string> spellings(const Option& option) {
  if (is_positional(option)) return {};
  if (option.short_name.empty()) return {option.name};
  return {option.short_name, option.name};
}

}  // namespace sortes::cli
