#include "cli/io/csv.hpp"

#include <charconv>
#include <string_view>

#include "cli/io/terminal.hpp"

namespace sortes::cli {
namespace {

bool is_number(std::string_view text) {
  double value = 0;
  const char* end = text.data() + text.size();
  return text.find_first_not_of("0123456789.e+-") == std::string_view::npos &&
         std::from_chars(text.data(), end, value).ptr == end;
}

bool starts_formula(std::string_view text) {
  const std::size_t first = text.find_first_not_of(' ');
  return first != std::string_view::npos && text.find_first_of("=+-@") == first && !is_number(text);
}

std::string csv_cell(std::string_view cell) {
  std::string text = printable(cell);
  if (starts_formula(text)) text.insert(text.begin(), '\'');
  // Where spreadsheets split at semicolons, an unquoted one would start a new cell.
  if (text.find_first_of(",;\"") == std::string::npos) return text;
  std::string quoted = "\"";
  for (const char letter : text) quoted.append(letter == '"' ? 2 : 1, letter);
  return quoted + '"';
}

}  // namespace

std::string csv_line(const std::vector<std::string>& cells) {
  std::string line;
  for (const std::string& cell : cells) {
    if (&cell != cells.data()) line += ',';
    line += csv_cell(cell);
  }
  return line + '\n';
}

}  // namespace sortes::cli
