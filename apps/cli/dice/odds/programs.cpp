#include "cli/dice/odds/programs.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "cli/io/files.hpp"
#include "cli/io/reading/decode.hpp"
#include "cli/io/terminal.hpp"

namespace sortes::cli {
namespace {

std::string read_program_file(const std::string& path, const Arguments& arguments) {
  const std::string name = path == "-" ? "standard input" : path;
  DecodedText decoded = decode_text(read_file(path), arguments.text("--encoding"), name);
  // A code page is only a guess, and a wrong one would garble the outputs' names.
  if (!decoded.detected.empty() && !decoded.detected.starts_with("UTF")) {
    write_note(printable("Read " + name + " as " + decoded.detected + ".") + "\n");
  }
  return std::move(decoded.text);
}

bool is_lone_operator(const std::string& word) {
  return !word.empty() && word.find_first_not_of("+-*/^<>=!&|@") == std::string::npos;
}

}  // namespace

std::vector<std::string> read_programs(const Arguments& arguments) {
  std::vector<std::string> programs = arguments.texts("text");
  if (programs.size() == 1 && programs.front() == "-")
    programs.front() = read_program_file("-", arguments);
  for (const std::string& path : arguments.texts("--file")) {
    programs.push_back(read_program_file(path, arguments));
  }
  if (programs.empty()) {
    throw bad_input("bad_argument", tr("There are no dice to give the odds of."))
        .hint(tr("Try \"sortes odds 3d6\", or \"sortes odds -f FILE\" for a program."));
  }
  return programs;
}

void blame_the_shell(Diagnostic& failure, const Arguments& arguments) {
  if (failure.failure() != Failure::kBadInput) return;
  const std::vector<std::string> words = arguments.texts("text");
  for (const std::string& word : words) {
    std::error_code ignored;
    if (words.size() > 1 && (is_lone_operator(word) || word == "output")) {
      failure.hint(
          tr("Each word is read apart. To keep them together, use quotes: "
             "sortes odds '%1'",
             fmt::format("{}", fmt::join(words, " "))));
    } else if (std::filesystem::is_regular_file(word, ignored)) {
      failure.hint(tr("To run the file of that name, use: sortes odds -f %1", word));
      return;
    }
  }
}

}  // namespace sortes::cli
