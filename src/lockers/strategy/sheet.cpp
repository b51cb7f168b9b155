#include "lockers/strategy/sheet.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>
#include <string_view>

#include "base/diagnostic.hpp"

namespace sortes::lockers {
namespace {

enum Column { kPlayer, kSeen, kOpen };
constexpr std::array<std::string_view, 3> kHeadings = {"player", "seen", "open"};

struct Columns {
  std::array<std::size_t, 3> places = {0, 1, 2};
  std::size_t width = 3;
};

// In lower case. Text pasted from a page is often spaced with no-break spaces.
std::vector<std::string> words_of(std::string_view cell) {
  constexpr std::string_view kNoBreakSpace = "\xC2\xA0";
  std::vector<std::string> words(1);
  while (!cell.empty()) {
    const char letter = cell.front();
    const bool is_no_break = cell.starts_with(kNoBreakSpace);
    if (!is_no_break && std::string_view(" \t\r\n").find(letter) == std::string_view::npos) {
      words.back() +=
          letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    } else if (!words.back().empty()) {
      words.emplace_back();
    }
    cell.remove_prefix(is_no_break ? kNoBreakSpace.size() : 1);
  }
  if (words.back().empty()) words.pop_back();
  return words;
}

// How many cells there are, up to the last that holds anything.
std::size_t width_of(const SheetLine& line) {
  std::size_t width = line.cells.size();
  while (width > 0 && words_of(line.cells[width - 1]).empty()) --width;
  return width;
}

std::optional<Columns> as_heading(const SheetLine& line) {
  Columns columns{.width = line.cells.size()};
  for (const Column column : {kPlayer, kSeen, kOpen}) {
    const auto cell = std::find_if(line.cells.begin(), line.cells.end(), [&](const auto& text) {
      const std::vector<std::string> words = words_of(text);
      return words.size() == 1 && words.front() == kHeadings[column];
    });
    if (cell == line.cells.end()) return std::nullopt;
    columns.places[column] = cell - line.cells.begin();
  }
  return columns;
}

// Data tools write whole numbers as "2.0" once a column has an empty cell.
std::optional<std::int64_t> as_number(std::string_view word) {
  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
  const std::string_view rest = word.substr(end - word.data());
  const bool is_whole = rest.empty() || (rest.starts_with('.') &&
                                         rest.find_first_not_of('0', 1) == std::string_view::npos);
  if (error != std::errc() || !is_whole) return std::nullopt;
  return number;
}

Diagnostic bad_line(const SheetLine& line, Text message) {
  return bad_input("bad_strategy_file", std::move(message))
      .hint(
          tr("Under the heading player,seen,open a line reads like 1,3 2,4: player 1, having seen "
             "tokens 3 and 2, opens box 4."))
      .at_line(line.line);
}

std::vector<std::int64_t> read_numbers(const SheetLine& line, const Columns& columns,
                                       Column column) {
  const std::size_t place = columns.places[column];
  const std::string_view cell = place < line.cells.size() ? line.cells[place] : std::string_view();
  const std::vector<std::string> words = words_of(cell);
  std::vector<std::int64_t> numbers;
  for (const std::string& word : words) {
    if (const auto number = as_number(word)) numbers.push_back(*number);
  }
  if (column == kSeen && numbers.size() != words.size()) {
    throw bad_line(line,
                   tr("\"seen\" must be numbers with spaces between them, not \"%1\".", cell));
  }
  if (column != kSeen && (words.size() != 1 || numbers.empty())) {
    throw bad_line(line,
                   tr("\"%1\" must be one whole number, not \"%2\".", kHeadings[column], cell));
  }
  return numbers;
}

}  // namespace

std::vector<Row> read_sheet(const std::vector<SheetLine>& sheet) {
  auto line = std::find_if(sheet.begin(), sheet.end(), as_heading);
  if (line == sheet.end()) line = sheet.begin();
  Columns columns;
  std::vector<Row> rows;
  for (; line != sheet.end(); ++line) {
    const std::size_t width = width_of(*line);
    if (width == 0 || line->cells.front().starts_with("# ")) continue;
    if (const auto heading = as_heading(*line)) {
      columns = *heading;
      continue;
    }
    if (width > columns.width) {
      throw bad_line(*line, tr("This line has %1 %{1:cell|cells}, but the table has %2 "
                               "%{2:column|columns}.",
                               width, columns.width));
    }
    rows.push_back({read_numbers(*line, columns, kPlayer).front(),
                    read_numbers(*line, columns, kSeen),
                    read_numbers(*line, columns, kOpen).front(), line->line});
  }
  return rows;
}

}  // namespace sortes::lockers
