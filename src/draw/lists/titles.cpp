#include "draw/lists/titles.hpp"

#include <algorithm>
#include <string_view>
#include <vector>

#include "draw/limits.hpp"
#include "draw/lists/markers.hpp"
#include "draw/lists/vocabulary.hpp"

namespace sortes::draw {
namespace {

bool has_marker(std::string_view line) { return without_marker(line).size() < line.size(); }

bool is_item(std::string_view line, std::string_view number) {
  const std::string_view bare = line.substr(line.starts_with('(') ? 1 : 0);
  return has_marker(line) && bare.substr(0, bare.find_first_not_of("0123456789")) == number;
}

/// A paste often loses its first marker, so a marked line opens the list only if it is number 1,
/// or has a gap above it.
bool opens_marked_list(const Table& table, std::size_t row, std::size_t next) {
  const std::string_view first = table.cell(row, 0);
  const std::string_view second = table.cell(next, 0);
  if (is_item(first, "1")) return is_item(second, "2");
  return has_marker(second) && row > 0 && table.filled(row - 1) == 0 && next == row + 1;
}

}  // namespace

std::size_t row_after_titles(const Table& table) {
  const std::vector<std::size_t> rows = table.filled_rows(0, kEarlyRows);
  for (std::size_t index = 0; index < kEarlyLines && index + 1 < rows.size(); ++index) {
    if (!has_marker(table.cell(rows[index], 0))) continue;
    if (opens_marked_list(table, rows[index], rows[index + 1])) return rows[index];
    break;
  }
  const auto is_class = [&](std::size_t row) { return names_a_class(table.cell(row, 0)); };
  const bool only_the_first = rows.size() > 1 && is_class(rows[0]) &&
                              !has_marker(table.cell(rows[0], 0)) &&
                              std::none_of(rows.begin() + 1, rows.end(), is_class);
  return only_the_first ? rows[1] : 0;
}

bool may_be_title(const Table& table, std::size_t row) {
  const std::string_view line = without_marker(table.cell(row, 0));
  return line.find_first_of("0123456789:") != std::string_view::npos || is_list_title(line) ||
         (row + 1 < table.rows() && table.filled(row + 1) == 0);
}

bool first_name_may_be_title(const Table& table, const Roster& roster) {
  // It takes two others to show what the list's lines are like. The last may have a gap below.
  if (roster.layout.header || roster.rows.size() < 3) return false;
  const auto marked = [&](std::size_t row) { return may_be_title(table, row); };
  const auto first = roster.rows.begin();
  const auto end =
      first + static_cast<std::ptrdiff_t>(std::min(roster.rows.size() - 1, kEarlyRows));
  if (table.filled(*first) > 1) return false;
  return heading_of(table.cell(first[1], 0)) == Heading::kPerson ||
         (marked(*first) && std::none_of(first + 1, end, marked));
}

}  // namespace sortes::draw
