#include "cli/help.hpp"

#include "cli/io/table.hpp"

namespace sortes::cli {

std::string option_synopsis(const Option& option) {
  std::string value = option.placeholder + (option.takes == Takes::kMany ? "..." : "");
  if (!option.name.starts_with('-')) return value;
  return (option.short_name.empty() ? "" : option.short_name + ", ") + option.name +
         (value.empty() ? "" : " " + value);
}

std::string usage_line(const Command& command, const std::string& path) {
  if (command.run == nullptr) return path + " COMMAND ...";
  std::string line = path;
  for (const Option& option : command.options) {
    if (option.required) {
      line += " " + option_synopsis(option);
    } else if (!option.name.starts_with('-')) {
      line += " [" + option_synopsis(option) + "]";
    }
  }
  return line + " [OPTIONS]";
}

std::string help_text(const Command& command, const std::string& path, const Style& style) {
  std::string text = command.summary + "\n\n" + style.bold("Examples") + "\n";
  for (const Example& example : command.examples) {
    text += "  " + example.line + "\n      " + style.dim(example.purpose) + "\n";
  }
  text += "\n" + style.bold("Usage") + "\n  " + usage_line(command, path) + "\n\n";

  Table table({Align::kLeft, Align::kLeft});
  table.wrap_last_column();
  for (const Command& subcommand : command.subcommands) {
    table.add({"  " + subcommand.name, subcommand.summary});
  }
  for (const Option& option : command.options) {
    table.add({"  " + option_synopsis(option), option.help});
  }
  if (command.run != nullptr) return text + style.bold("Options") + "\n" + table.render(style);
  return text + style.bold("Commands") + "\n" + table.render(style) + "\n\"" + path +
         " COMMAND --help\" tells more, and \"sortes --version\" gives the version.\n";
}

}  // namespace sortes::cli
