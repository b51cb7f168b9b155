#include "cli/help.hpp"
#include "cli/manual/manual.hpp"
#include "cli/manual/outline.hpp"

namespace sortes::cli {
namespace {

constexpr const char* kDescription = R"(.SH DESCRIPTION
.B sortes
computes the exact odds of dice and of AnyDice programs,
makes draws from class lists that anyone can replay,
and explores the 100 prisoners puzzle.
Every number is exact or says that it is not.
.PP
Results go to standard output; notes, warnings and progress go to standard error.
A file named
.B \-
is standard input.
With
.BR \-\-json ,
a command prints one JSON document, for a failure too.
)";

constexpr const char* kClosingSections = R"(.SH EXIT STATUS
.TP
.B 0
Done.
.TP
.B 1
A verification failed.
.TP
.B 2
Bad input.
.TP
.B 3
Over a limit.
.SH ENVIRONMENT
.TP
.B NO_COLOR
Turns colour off.
.SH FILES
These are under the prefix of the installation, such as
.IR /usr .
.TP
.I share/sortes/examples
Dice programs for well-known games.
.TP
.I share/sortes/index.html
The web page.
.TP
.I share/doc/sortes
The full manual, and the licences.
)";

/// One line of text, whose hyphens and quotes can still be pasted into a shell.
std::string line(const std::string& text) {
  std::string escaped = text.starts_with('.') ? "\\&" : "";
  for (const char c : text) {
    switch (c) {
      case '\\':
        escaped += "\\e";
        break;
      case '-':
        escaped += "\\-";
        break;
      case '\'':
        escaped += "\\(aq";
        break;
      case '"':
        escaped += "\\(dq";
        break;
      default:
        escaped += c;
    }
  }
  return escaped + "\n";
}

std::string examples(const Command& command) {
  std::string text;
  for (const Example& example : command.examples) {
    text += ".TP 4\n" + line(example.line) + line(example.purpose);
  }
  return text;
}

std::string options(const std::vector<Option>& list) {
  std::string text;
  for (const Option& option : list) {
    text += ".TP\n.B " + line(option_synopsis(option)) + line(option.help);
  }
  return text;
}

}  // namespace

std::string man_page(const Command& root) {
  const std::vector<OutlineEntry> entries = outline(root);
  std::string text = ".TH SORTES 1 \"\" \"sortes " SORTES_VERSION "\"\n.nh\n.ad l\n";
  text += ".SH NAME\n" + line(root.name + " - " + root.summary);
  text += ".SH SYNOPSIS\n.B " + line(usage_line(root, root.name)) + kDescription;
  text += ".SH EXAMPLES\n" + examples(root);
  text += ".SH OPTIONS\n" + options(entries.front().options);
  text += ".SH COMMANDS\n";
  for (const OutlineEntry& entry : entries) {
    const Command& command = entry.command;
    if (command.run == nullptr) continue;
    text += ".SS " + line(usage_line(command, entry.path)) + line(command.summary + ".");
    text += examples(command) + options(command.options);
  }
  return text + kClosingSections;
}

}  // namespace sortes::cli
