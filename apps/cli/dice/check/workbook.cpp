#include "cli/dice/check/workbook.hpp"

#include <fmt/core.h>
#include <xlsxwriter.h>

#include <array>
#include <cstdio>
#include <map>
#include <memory>

#include "base/diagnostic.hpp"
#include "cli/io/files.hpp"
#include "cli/io/reading/workbook.hpp"

namespace sortes::cli {
namespace {

constexpr lxw_row_t kSidesRow = 3;
constexpr const char* kSidesCell = "$B$4";
constexpr double kLabelWidth = 20;
constexpr double kChanceWidth = 11;

constexpr lxw_color_t kInputFill = 0xFFF6D5;
constexpr lxw_color_t kHeadingFill = 0xE9ECF2;
constexpr lxw_color_t kHopelessFill = 0xF4A6A0;
constexpr lxw_color_t kEvenFill = 0xFDF0B0;
constexpr lxw_color_t kSureFill = 0x9BD6A4;

// Two decimals would show a tiny chance as 0.00%, and a near-certain one as 100.00%.
constexpr const char* kChanceFormat = "[=0]0%;[<0.0001]0.00E+00;0.00%";
constexpr double kNearlyCertain = 0.99995;

/// The cell that holds each number of a check, by its field.
using References = std::map<std::string, std::string>;

std::string cell_name(lxw_row_t row, lxw_col_t column, bool fixed_row, bool fixed_column) {
  std::array<char, LXW_MAX_CELL_NAME_LENGTH> name{};
  lxw_rowcol_to_cell_abs(name.data(), row, column, fixed_row, fixed_column);
  return name.data();
}

/// Counts failures, because one minus the other tail would lose a tiny chance altogether.
std::string pool_formula(const References& cells) {
  return fmt::format(
      "=IF({1}<=0,1,IF(OR({1}>{0},{2}>{3}),0,IF({2}<=1,1,BINOMDIST({0}-{1},{0},({2}-1)/"
      "{3},TRUE))))",
      cells.at("dice"), cells.at("need"), cells.at("on"), cells.at("sides"));
}

std::string sum_formula(const References& cells) {
  return fmt::format("=MAX(0,MIN(1,({0}-{1}+{2}+1)/{2}))", cells.at("skill"),
                     cells.at("difficulty"), cells.at("sides"));
}

class SheetWriter {
 public:
  SheetWriter(lxw_workbook* book, const CheckGrid& grid)
      : grid_(grid),
        sheet_(workbook_add_worksheet(book, "Chance to pass")),
        title_(workbook_add_format(book)),
        label_(workbook_add_format(book)),
        input_(workbook_add_format(book)),
        heading_(workbook_add_format(book)),
        chance_(workbook_add_format(book)),
        nearly_certain_(workbook_add_format(book)) {
    for (lxw_format* format : {title_, label_, input_, heading_}) format_set_bold(format);
    format_set_font_size(title_, 15);
    format_set_bg_color(input_, kInputFill);
    format_set_border(input_, LXW_BORDER_THIN);
    format_set_bg_color(heading_, kHeadingFill);
    format_set_align(heading_, LXW_ALIGN_RIGHT);
    format_set_num_format(chance_, kChanceFormat);
    format_set_num_format(nearly_certain_, R"([=1]0%;">99.99%")");
  }

  void write() {
    worksheet_set_column(sheet_, 0, 0, kLabelWidth, nullptr);
    worksheet_set_column(sheet_, 1, last_column(), kChanceWidth, nullptr);
    worksheet_write_string(sheet_, 0, 0, "Chance to pass", title_);
    worksheet_write_string(sheet_, 1, 0,
                           "Change a yellow cell or a heading, and the chances follow.", nullptr);
    write_input(kSidesRow, "Sides", grid_.sides);
    lxw_row_t row = kSidesRow + 1;
    for (std::size_t table = 0; table < grid_.pass.size(); ++table)
      row = write_table(table, row) + 1;
  }

 private:
  lxw_col_t last_column() const { return static_cast<lxw_col_t>(grid_.columns.values.size()); }

  void write_input(lxw_row_t row, const std::string& label, std::int64_t value) {
    worksheet_write_string(sheet_, row, 0, label.c_str(), label_);
    worksheet_write_number(sheet_, row, 1, static_cast<double>(value), input_);
    lxw_data_validation whole_number{};
    whole_number.validate = LXW_VALIDATION_TYPE_INTEGER;
    whole_number.criteria = LXW_VALIDATION_CRITERIA_GREATER_THAN_OR_EQUAL_TO;
    whole_number.value_number = row == kSidesRow ? 1 : 0;
    worksheet_data_validation_cell(sheet_, row, 1, &whole_number);
  }

  /// Returns the first row below it.
  lxw_row_t write_table(std::size_t table, lxw_row_t top) {
    References cells{{"sides", kSidesCell}};
    if (grid_.tables.field != "sides") {
      write_input(top, grid_.tables.title(), grid_.tables.values[table]);
      cells[grid_.tables.field] = cell_name(top++, 1, true, true);
    }
    const lxw_row_t heading = top + 2;
    worksheet_write_string(sheet_, heading - 1, 1, grid_.columns.title().c_str(), label_);
    worksheet_write_string(sheet_, heading, 0, grid_.rows.title().c_str(), heading_);
    for (lxw_col_t column = 1; column <= last_column(); ++column) {
      worksheet_write_number(sheet_, heading, column,
                             static_cast<double>(grid_.columns.values[column - 1]), heading_);
    }

    lxw_row_t row = heading;
    for (std::size_t index = 0; index < grid_.rows.values.size(); ++index) {
      worksheet_write_number(sheet_, ++row, 0, static_cast<double>(grid_.rows.values[index]),
                             heading_);
      cells[grid_.rows.field] = cell_name(row, 0, false, true);
      for (lxw_col_t column = 1; column <= last_column(); ++column) {
        cells[grid_.columns.field] = cell_name(heading, column, true, false);
        const std::string formula = grid_.is_pool ? pool_formula(cells) : sum_formula(cells);
        worksheet_write_formula_num(sheet_, row, column, formula.c_str(), chance_,
                                    grid_.pass[table][index][column - 1].p);
      }
    }
    shade(heading + 1, row);
    return row + 1;
  }

  void shade(lxw_row_t first, lxw_row_t last) {
    lxw_conditional_format scale{};
    scale.type = LXW_CONDITIONAL_3_COLOR_SCALE;
    scale.min_rule_type = scale.mid_rule_type = scale.max_rule_type =
        LXW_CONDITIONAL_RULE_TYPE_NUMBER;
    scale.mid_value = 0.5;
    scale.max_value = 1;
    scale.min_color = kHopelessFill;
    scale.mid_color = kEvenFill;
    scale.max_color = kSureFill;
    worksheet_conditional_format_range(sheet_, first, 1, last, last_column(), &scale);

    lxw_conditional_format high{};
    high.type = LXW_CONDITIONAL_TYPE_CELL;
    high.criteria = LXW_CONDITIONAL_CRITERIA_GREATER_THAN_OR_EQUAL_TO;
    high.value = kNearlyCertain;
    high.format = nearly_certain_;
    worksheet_conditional_format_range(sheet_, first, 1, last, last_column(), &high);
  }

  const CheckGrid& grid_;
  lxw_worksheet* sheet_;
  lxw_format* title_;
  lxw_format* label_;
  lxw_format* input_;
  lxw_format* heading_;
  lxw_format* chance_;
  lxw_format* nearly_certain_;
};

constexpr const char* kNoRoom = "there is no room for a temporary file.";

Diagnostic cannot_make_workbook(const char* reason) {
  return bad_input("write_failed", tr("Cannot make the workbook: %1", reason));
}

}  // namespace

std::string grid_workbook(const CheckGrid& grid) {
  // The library writes only to a path. This one has no name, so nothing can be left behind.
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> scratch(std::tmpfile(), std::fclose);
  if (!scratch) throw cannot_make_workbook(kNoRoom);
  const std::string path = fmt::format("/dev/fd/{}", fileno(scratch.get()));

  lxw_workbook* book = workbook_new(path.c_str());
  SheetWriter(book, grid).write();
  if (const lxw_error error = workbook_close(book); error != LXW_NO_ERROR) {
    throw cannot_make_workbook(lxw_strerror(error));
  }
  std::string bytes = read_file(path);
  // The library builds each part in a file of its own, and does not notice when a write fails.
  if (!is_whole_workbook(bytes)) throw cannot_make_workbook(kNoRoom);
  return bytes;
}

}  // namespace sortes::cli
