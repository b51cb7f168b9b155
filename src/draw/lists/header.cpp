#include "draw/lists/header.hpp"

#include <algorithm>
#include <map>

#include "draw/limits.hpp"
#include "draw/lists/markers.hpp"
#include "draw/lists/titles.hpp"
#include "draw/lists/vocabulary.hpp"

namespace sortes::draw {
namespace {

using Columns = std::vector<std::size_t>;
using Headings = std::map<Heading, Columns>;

Headings headings_in(const Table& table, std::size_t row) {
  Headings headings;
  for (std::size_t column = 0; column < table.width(row); ++column) {
    headings[heading_of(table.cell(row, column))].push_back(column);
  }
  if (!headings[Heading::kBareFirst].empty() && !headings[Heading::kBareLast].empty()) {
    headings[Heading::kGivenName] = headings[Heading::kBareFirst];
    headings[Heading::kSurname] = headings[Heading::kBareLast];
  }
  if (!headings[Heading::kSurname].empty() && headings[Heading::kGivenName].empty()) {
    headings[Heading::kGivenName].swap(headings[Heading::kName]);
  }
  return headings;
}

/// A full-name column wins; then the parts, in file order; then a column named after its people.
std::optional<KnownHeader> choose_columns(Headings& headings, std::size_t row) {
  for (const Heading whole : {Heading::kFullName, Heading::kName}) {
    if (const Columns& columns = headings[whole]; !columns.empty()) {
      return KnownHeader{row, columns, columns.size() > 1};
    }
  }
  KnownHeader parts{row, {}, false};
  for (const Heading part : {Heading::kSurname, Heading::kGivenName, Heading::kMiddleName}) {
    parts.columns.insert(parts.columns.end(), headings[part].begin(), headings[part].end());
    parts.in_doubt = parts.in_doubt || headings[part].size() > 1;
  }
  std::sort(parts.columns.begin(), parts.columns.end());
  const Columns& persons = headings[Heading::kPerson];
  if (!persons.empty() && parts.columns.size() < 2) {
    return KnownHeader{row, persons, persons.size() > 1};
  }
  return parts.columns.empty() ? std::nullopt : std::optional(parts);
}

/// "Student" can also be a value: in a column of roles, or among the entries of a plain list.
bool is_value(const Table& table, const Columns& rows, std::size_t row, std::size_t column) {
  const std::size_t neighbour = column == 0 ? 1 : 0;
  const auto repeats_it = [&](std::size_t other) {
    return table.cell(other, column) == table.cell(row, column) &&
           table.cell(other, neighbour) != table.cell(row, neighbour);
  };
  const auto is_role_beside_it = [&](std::size_t other) {
    return (other + 1 == row || other == row + 1) && table.filled(other) == table.filled(row) &&
           is_other_role(table.cell(other, column));
  };
  const auto is_entry_above_it = [&](std::size_t other) {
    return other + 1 == row && table.filled(row) == 1 && table.filled(other) == 1 && column == 0 &&
           !may_be_title(table, other) && !is_decoration(table.cell(other, 0)) &&
           heading_of(table.cell(other, 0)) == Heading::kNone;
  };
  return std::any_of(rows.begin(), rows.end(), [&](std::size_t other) {
    return repeats_it(other) || is_role_beside_it(other) || is_entry_above_it(other);
  });
}

std::optional<KnownHeader> header_at(const Table& table, const Columns& rows, std::size_t row) {
  Headings headings = headings_in(table, row);
  std::erase_if(headings[Heading::kPerson],
                [&](std::size_t column) { return is_value(table, rows, row, column); });
  return choose_columns(headings, row);
}

}  // namespace

std::optional<KnownHeader> find_known_header(const Table& table) {
  std::vector<std::size_t> rows = table.filled_rows(0, kEarlyRows);
  const auto is_wide = [&](std::size_t row) { return table.filled(row) > 1; };
  if (std::none_of(rows.begin(), rows.end(), is_wide)) {
    rows.resize(std::min(rows.size(), kEarlyLines));
  }
  std::optional<KnownHeader> found;
  for (const std::size_t row : rows) {
    // A heading gives way to one directly below it, and a lone title to a whole row of headings.
    const bool may_replace =
        !found || found->row + 1 == row || (!is_wide(found->row) && is_wide(row));
    if (may_replace) {
      if (std::optional<KnownHeader> header = header_at(table, rows, row)) {
        found = std::move(header);
      }
    }
  }
  return found;
}

bool has_name_heading(const Table& table, std::size_t row) {
  Headings headings = headings_in(table, row);
  headings.erase(Heading::kPerson);
  return choose_columns(headings, row).has_value();
}

}  // namespace sortes::draw
