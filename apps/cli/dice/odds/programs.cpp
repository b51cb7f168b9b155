#include "cli/dice/odds/programs.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <filesystem>

#include "cli/io/files.hpp"

namespace sortes::cli {
namespace {

constexpr std::string_view kByteOrderMark = "\uFEFF";

/// The offset of the first byte that cannot be in UTF-8 text, or the length if there is none.
std::size_t utf8_length(std::string_view bytes) {
  std::size_t offset = 0;
  for (utf8proc_int32_t code = 0; offset < bytes.size();) {
    const auto length =
        utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(&bytes[offset]),
                         static_cast<utf8proc_ssize_t>(bytes.size() - offset), &code);
    if (code <= 0) break;
    offset += length;
  }
  return offset;
}

std::string read_program_file(const std::string& path) {
  std::string text = read_file(path);
  if (const std::size_t length = utf8_length(text); length < text.size()) {
    throw bad_input("bad_encoding", tr("%1 is not UTF-8 text. It may be UTF-16 (which Notepad "
                                       "calls Unicode) or a Windows code page.",
                                       path == "-" ? "The input" : path))
        .hint(tr("Save it again with the encoding UTF-8."))
        .at_line(1 + std::count(text.begin(), text.begin() + length, '\n'));
  }
  if (text.starts_with(kByteOrderMark)) text.erase(0, kByteOrderMark.size());
  return text;
}

bool is_lone_operator(const std::string& word) {
  return !word.empty() && word.find_first_not_of("+-*/^<>=!&|@") == std::string::npos;
}

}  // namespace

std::vector<std::string> read_programs(const Arguments& arguments) {
  std::vector<std::string> programs = arguments.texts("text");
  if (programs.size() == 1 && programs.front() == "-") programs.front() = read_program_file("-");
  for (const std::string& path : arguments.texts("--file")) {
    programs.push_back(read_program_file(path));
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
