#include "draw/lists/lines.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "draw/limits.hpp"
#include "draw/lists/clean.hpp"
#include "draw/lists/markers.hpp"
#include "draw/lists/vocabulary.hpp"

namespace sortes::draw {
namespace {

/// The comma comes last because it also occurs inside the cells of the others.
constexpr std::array kSeparators = {'\t', ';', ','};

std::string_view take_line(std::string_view& text) {
  const auto is_break = [](char byte) { return byte == '\n' || byte == '\r'; };
  const auto length =
      static_cast<std::size_t>(std::find_if(text.begin(), text.end(), is_break) - text.begin());
  const std::string_view line = text.substr(0, length);
  text.remove_prefix(length);
  text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
  return line;
}

/// The early lines that hold something, each cut to a length that shows its form.
std::vector<std::string_view> early_lines(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty() && lines.size() < kEarlyRows) {
    const std::string_view line = take_line(text).substr(0, kMaxNameBytes);
    if (!is_decoration(clean(line))) lines.push_back(line);
  }
  return lines;
}

/// The pieces between separators that are outside quotes. Good enough to judge a line by.
std::vector<std::string_view> pieces(std::string_view line, char separator) {
  std::vector<std::string_view> found;
  bool quoted = false;
  std::size_t start = 0;
  for (std::size_t index = 0; index < line.size(); ++index) {
    quoted = quoted != (line[index] == '"');
    if (line[index] == separator && !quoted) {
      found.push_back(line.substr(start, index - start));
      start = index + 1;
    }
  }
  found.push_back(line.substr(start));
  return found;
}

std::string unquoted(std::string_view cell) {
  if (cell.size() < 2 || cell.front() != '"' || cell.back() != '"') return std::string(cell);
  std::string inner;
  for (std::size_t index = 1; index + 1 < cell.size(); ++index) {
    if (cell[index] == '"' && (++index + 1 == cell.size() || cell[index] != '"')) {
      return std::string(cell);  // "Bo" and "Jo": the outer quotes are not a pair.
    }
    inner += cell[index];
  }
  return inner;
}

bool is_header(std::string_view line, char separator, const std::string& folded_column) {
  const std::vector<std::string_view> cells = pieces(line, separator);
  return cells.size() > 1 && std::any_of(cells.begin(), cells.end(), [&](std::string_view piece) {
           const std::string cell = unquoted(clean(piece));
           const Heading heading = heading_of(cell);
           // "Student, Test" is a name in a plain list.
           const bool heads = heading != Heading::kNone && heading < Heading::kBareLast &&
                              (heading != Heading::kPerson || separator != ',');
           return heads || (!cell.empty() && fold(cell) == folded_column);
         });
}

/// A person writes "Last, First" or "Last, Jr., First". A program writes no space, or figures.
bool commas_separate(const std::vector<std::string_view>& cells) {
  const bool has_suffix = cells.size() == 3 && is_name_suffix(clean(cells[1]));
  return (cells.size() > 2 && !has_suffix) || !cells[1].starts_with(' ') ||
         cells[1].starts_with(" \"") || kind_of(clean(cells[0])) != CellKind::kWords ||
         kind_of(clean(cells[1])) != CellKind::kWords;
}

bool is_separated(std::string_view line, char separator) {
  const std::vector<std::string_view> cells = pieces(line, separator);
  return cells.size() > 1 && (separator != ',' || commas_separate(cells));
}

/// Excel's "sep=;" line.
std::optional<char> declared_separator(std::string_view line) {
  const std::size_t at = line.find("sep=");
  if (at == std::string_view::npos || !clean(line.substr(0, at)).empty() || at + 4 == line.size()) {
    return std::nullopt;
  }
  const auto* const found = std::find(kSeparators.begin(), kSeparators.end(), line[at + 4]);
  return found == kSeparators.end() ? std::nullopt : std::optional(*found);
}

}  // namespace

std::optional<char> find_separator(std::string_view text, std::string_view column) {
  const std::vector<std::string_view> lines = early_lines(text);
  if (lines.empty()) return std::nullopt;
  if (const std::optional<char> declared = declared_separator(lines.front())) return declared;
  const std::string folded_column = fold(clean(column));
  for (const char separator : kSeparators) {
    const auto heads = [&](std::string_view line) {
      return is_header(line, separator, folded_column);
    };
    if (std::any_of(lines.begin(), lines.end(), heads)) return separator;
  }
  for (const char separator : kSeparators) {
    const auto separated = [&](std::string_view line) { return is_separated(line, separator); };
    const auto count =
        static_cast<std::size_t>(std::count_if(lines.begin(), lines.end(), separated));
    const bool one_line = lines.size() == 1 && pieces(lines.front(), separator).size() > 1;
    if (one_line || 2 * count > lines.size()) return separator;
  }
  return std::nullopt;
}

Table table_of_lines(std::string_view text) {
  check_list_bytes(text.size());
  Table table;
  table.reserve(text.size());
  while (!text.empty()) {
    std::string_view line = take_line(text);
    // Typed lists often end their lines in a comma, and so do a spreadsheet's empty cells.
    while (line.ends_with(',') || line.ends_with(';') || line.ends_with(' ')) line.remove_suffix(1);
    if (line.find('"') == std::string_view::npos) {
      table.add_cell(line);
    } else {
      table.add_cell(unquoted(clean(line)));  // A spreadsheet of one column quotes "Rask, Teodor".
    }
    table.end_row();
  }
  return table;
}

}  // namespace sortes::draw
