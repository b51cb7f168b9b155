#include "draw/lists/roster.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "draw/limits.hpp"
#include "draw/lists/clean.hpp"
#include "draw/lists/header.hpp"
#include "draw/lists/markers.hpp"
#include "draw/lists/vocabulary.hpp"
#include "draw/people.hpp"

namespace sortes::draw {
namespace {

/// Cells that are enough to recognise a skipped row by.
constexpr std::size_t kCellsShown = 4;

/// Walks down the rows under the header, keeping names until the table ends.
class RowReader {
 public:
  RowReader(const Table& table, Roster& roster)
      : table_(table), roster_(roster), layout_(roster.layout) {
    for (std::size_t column = 0; layout_.header && column < table.width(*layout_.header);
         ++column) {
      if (is_role_heading(table.cell(*layout_.header, column))) role_column_ = column;
    }
    const std::vector<std::size_t> rows =
        table.filled_rows(layout_.header.value_or(layout_.first_row), 1);
    has_columns_ = !rows.empty() && table.filled(rows.front()) > 1;
  }

  void read(std::size_t row) {
    if (table_.filled(row) == 0) {
      after_gap_ = true;
      return;
    }
    std::string name = name_in(row);
    if (const std::optional<SkipReason> reason = reason_to_skip(row, name)) {
      ended_ = *reason == SkipReason::kAfterTable;
      skip(row, *reason);
      return;
    }
    after_gap_ = false;
    every_row_wide_ = every_row_wide_ && table_.filled(row) > 1;
    add_name(roster_.names, std::move(name));
    roster_.rows.push_back(static_cast<std::uint32_t>(row));
  }

 private:
  std::string name_in(std::size_t row) const {
    std::string name;
    for (const std::size_t column : layout_.name_columns) {
      const std::string_view part = without_marker(table_.cell(row, column));
      if (!is_decoration(part)) name.append(name.empty() ? "" : " ").append(part);
    }
    return name;
  }

  std::optional<SkipReason> reason_to_skip(std::size_t row, std::string_view name) {
    if (ended_) return SkipReason::kAfterTable;
    if (row < layout_.first_row) {
      return row == layout_.header ? SkipReason::kHeading : SkipReason::kTitle;
    }
    if (is_total_row(row, name)) {
      after_gap_ = true;  // Like a blank row, a total may end the table or only a part of it.
      return SkipReason::kService;
    }
    if (name.empty()) return SkipReason::kNoName;
    if (after_gap_ && !roster_.names.empty() && !has_same_shape(row, name)) {
      return SkipReason::kAfterTable;
    }
    if (name.ends_with(':') || (roster_.names.empty() && is_list_title(name)) ||
        (has_columns_ && is_note(name) && table_.filled(row) == 1)) {
      return SkipReason::kTitle;
    }
    return layout_.header ? reason_under_header(row, name, *layout_.header) : std::nullopt;
  }

  std::optional<SkipReason> reason_under_header(std::size_t row, std::string_view name,
                                                std::size_t header) const {
    const std::size_t column = layout_.name_columns.front();
    if (table_.cell(row, column) == table_.cell(header, column) && name == name_in(header)) {
      return SkipReason::kHeading;  // Printed lists repeat it on every page.
    }
    if (is_service_label(name)) return SkipReason::kService;
    if (role_column_ && is_organiser(table_.cell(row, *role_column_))) {
      return SkipReason::kOrganiser;
    }
    return std::nullopt;
  }

  bool is_name_column(std::size_t column) const {
    const std::vector<std::size_t>& columns = layout_.name_columns;
    return std::find(columns.begin(), columns.end(), column) != columns.end();
  }

  std::size_t first_filled(std::size_t row) const {
    std::size_t column = 0;
    while (table_.cell(row, column).empty()) ++column;
    return column;
  }

  bool is_total_row(std::size_t row, std::string_view name) const {
    const std::size_t first = first_filled(row);
    return is_total(name, has_columns_ || layout_.header) ||
           (!is_name_column(first) && is_total(table_.cell(row, first), true));
  }

  static bool is_note(std::string_view cell) {
    return cell.find(':') != std::string_view::npos && has_letter(cell.substr(0, cell.find(':')));
  }

  /// Whether a row after a gap goes on with the table, rather than signing it or starting another.
  bool has_same_shape(std::size_t row, std::string_view name) const {
    if (!has_columns_) return !layout_.header || !is_note(name);
    const bool over_header = row + 1 < table_.rows() && has_name_heading(table_, row + 1);
    if (is_note(name) || has_name_heading(table_, row) || over_header) return false;
    if (table_.filled(row) == 1) return !every_row_wide_ || is_followed_by_entry(row);
    // "Class teacher" stands where the rows above have their numbers.
    const std::size_t first = first_filled(row);
    return is_name_column(first) || kind_of(table_.cell(row, first)) != CellKind::kWords ||
           kind_of(table_.cell(roster_.rows.back(), first)) != CellKind::kFigure;
  }

  /// A name alone in its row may be a pupil with no marks yet, if the table goes on right below.
  bool is_followed_by_entry(std::size_t row) const {
    const std::size_t next = row + 1;
    return next < table_.rows() && table_.filled(next) > 1 && !name_in(next).empty() &&
           !is_note(name_in(next));
  }

  void skip(std::size_t row, SkipReason reason) {
    // The heading of a plain list is reported, because it may have been meant as an entry.
    if (row == layout_.header && has_columns_) return;
    if (++roster_.skipped_count > kMaxSkippedListed) return;
    std::vector<std::string> cells;
    for (std::size_t column = 0; column < table_.width(row) && cells.size() <= kCellsShown;
         ++column) {
      if (!table_.cell(row, column).empty()) cells.emplace_back(table_.cell(row, column));
    }
    roster_.skipped.push_back({row, join_some(cells, kCellsShown), reason});
  }

  const Table& table_;
  Roster& roster_;
  const Layout& layout_;
  std::optional<std::size_t> role_column_;
  bool has_columns_ = false;
  bool every_row_wide_ = true;
  bool after_gap_ = false;
  bool ended_ = false;
};

/// The only row of the table, if there is just one and it has several cells and no heading.
std::optional<std::size_t> single_line(const Table& table) {
  std::vector<std::size_t> rows = table.filled_rows(0, kEarlyLines);
  std::erase_if(rows, [&](std::size_t row) {
    return table.filled(row) == 1 && is_decoration(table.cell(row, 0)) &&
           !table.cell(row, 0).empty();
  });
  if (rows.size() != 1 || table.filled(rows[0]) == 1) return std::nullopt;
  const bool is_header =
      has_name_heading(table, rows[0]) || heading_of(table.cell(rows[0], 0)) == Heading::kPerson;
  return is_header ? std::nullopt : std::optional(rows[0]);
}

Roster read_across(const Table& table, std::size_t row, Budget& budget) {
  Roster roster;
  for (std::size_t column = 0; column < table.width(row); ++column) {
    budget.spend(kStepsPerItem);
    const std::string_view name = without_marker(table.cell(row, column));
    if (!is_decoration(name)) add_name(roster.names, std::string(name));
  }
  roster.rows.assign(roster.names.size(), static_cast<std::uint32_t>(row));
  roster.layout.first_row = row + 1;
  return roster;
}

}  // namespace

std::string_view code_of(SkipReason reason) {
  constexpr std::array<std::string_view, 6> kCodes = {"title",   "heading",   "no_name",
                                                      "service", "organiser", "after_table"};
  return kCodes.at(static_cast<std::size_t>(reason));
}

Text describe(SkipReason reason) {
  switch (reason) {
    case SkipReason::kTitle:
      return tr("a title or a note");
    case SkipReason::kHeading:
      return tr("a heading");
    case SkipReason::kNoName:
      return tr("no name in it");
    case SkipReason::kService:
      return tr("a service row");
    case SkipReason::kOrganiser:
      return tr("the meeting's organiser");
    case SkipReason::kAfterTable:
      break;
  }
  return tr("after the end of the table");
}

Roster read_roster(const Table& table, std::string_view column, Budget& budget) {
  if (const std::optional<std::size_t> row = single_line(table); row && column.empty()) {
    return read_across(table, *row, budget);
  }
  Roster roster;
  roster.layout = find_layout(table, column);
  if (roster.layout.name_columns.empty()) return roster;
  roster.names.reserve(std::min(table.rows(), kMaxNames));
  RowReader reader(table, roster);
  for (std::size_t row = 0; row < table.rows(); ++row) {
    budget.spend(kStepsPerItem);
    reader.read(row);
  }
  remove_running_numbers(roster.names);
  return roster;
}

std::vector<std::string> column_values(const Table& table, const Roster& roster,
                                       std::size_t column) {
  std::vector<std::string> values;
  values.reserve(roster.rows.size());
  for (const std::uint32_t row : roster.rows) values.emplace_back(table.cell(row, column));
  return values;
}

}  // namespace sortes::draw
