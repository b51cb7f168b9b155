#include "cli/dice/bar_table.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "cli/dice/layout.hpp"
#include "cli/dice/row_choice.hpp"
#include "cli/io/fit.hpp"
#include "cli/io/table.hpp"

namespace sortes::cli {
namespace {

constexpr std::array kColumnColours{"36", "33", "35", "32", "34", "31"};
constexpr std::array kEighths{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};

std::string bar(double share, std::size_t width) {
  const auto eighths = static_cast<std::size_t>(std::lround(share * 8 * width));
  std::string text;
  for (std::size_t block = 0; block < eighths / 8; ++block) text += "█";
  return text + kEighths.at(eighths % 8);
}

std::string padded(const std::string& text, std::size_t width) {
  return text + std::string(width - std::min(width, display_width(text)), ' ');
}

/// A running total also holds at the values that this column skips.
const ShownChance* chance_at(const BarColumn& column, std::int64_t value, View view) {
  const std::vector<Outcome>& outcomes = column.outcomes;
  const auto next = std::partition_point(outcomes.begin(), outcomes.end(),
                                         [&](const Outcome& other) { return other.value < value; });
  if (next != outcomes.end() && (next->value == value || view == View::kAtLeast)) {
    return &next->shown;
  }
  return view == View::kAtMost && next != outcomes.begin() ? &(next - 1)->shown : nullptr;
}

/// Lines up percentages on their decimal points, and fractions after them.
class FigureLayout {
 public:
  void include(const ShownChance& chance) {
    const std::size_t point = point_in(chance);
    before_point_ = std::max(before_point_, point);
    after_point_ = std::max(after_point_, chance.percent.size() - point);
    fraction_ = std::max(fraction_, chance.fraction.size());
  }

  std::size_t width() const {
    return before_point_ + after_point_ + (fraction_ == 0 ? 0 : kColumnGap + fraction_);
  }

  std::string draw(const ShownChance& chance) const {
    const std::string percent = std::string(before_point_ - point_in(chance), ' ') + chance.percent;
    if (fraction_ == 0) return padded(percent, width());
    return padded(padded(percent, width() - fraction_) + chance.fraction, width());
  }

 private:
  static std::size_t point_in(const ShownChance& chance) {
    return std::min(chance.percent.find_first_of(".e%"), chance.percent.size());
  }

  std::size_t before_point_ = 0;
  std::size_t after_point_ = 0;
  std::size_t fraction_ = 0;
};

class BarTable {
 public:
  BarTable(const std::vector<BarColumn>& columns, const BarTableOptions& options,
           const Style& style)
      : columns_(columns),
        options_(options),
        style_(style),
        value_width_(options.value_heading.size()) {
    for (const BarColumn& column : columns) {
      headings_.push_back(without_middle(column.heading, kLongestHeading));
      FigureLayout figures;
      for (const Outcome& outcome : column.outcomes) {
        figures.include(outcome.shown);
        peak_ = std::max(peak_, outcome.shown.p);
        value_width_ = std::max(value_width_, std::to_string(outcome.value).size());
      }
      figure_widths_.push_back(figures.width());
    }
  }

  std::string draw() const {
    // Blocks hold equal numbers of columns, so that bars have one length throughout.
    std::size_t across = 1;
    while (across < columns_.size() && fits(across + 1, kShortestBar)) ++across;
    const std::size_t blocks = (columns_.size() + across - 1) / across;
    across = (columns_.size() + blocks - 1) / blocks;
    std::size_t bar_width = kLongestBar;
    while (bar_width > kShortestBar && !fits(across, bar_width)) --bar_width;

    std::string text;
    for (std::size_t first = 0; first < columns_.size(); first += across) {
      if (first != 0) text += "\n";
      text += draw_block(first, std::min(across, columns_.size() - first), bar_width);
    }
    return text;
  }

 private:
  std::size_t width_of(std::size_t column, std::size_t figures, std::size_t bar_width) const {
    return std::max(figures + 1 + bar_width, display_width(headings_[column]));
  }

  bool fits(std::size_t across, std::size_t bar_width) const {
    std::size_t width = 0;
    for (std::size_t column = 0; column < columns_.size(); ++column) {
      if (column % across == 0) width = value_width_;
      width += kColumnGap + width_of(column, figure_widths_[column], bar_width);
      if (width > style_.columns) return false;
    }
    return true;
  }

  const char* colour_of(std::size_t column, std::int64_t value) const {
    if (options_.passing_from) return value >= *options_.passing_from ? "32" : "2";
    return kColumnColours.at(column % kColumnColours.size());
  }

  /// Adds a column's cell to each line. The first line is the heading.
  void add_column(std::vector<std::string>& lines, std::size_t column, const RowChoice& choice,
                  std::size_t bar_width) const {
    std::vector<const ShownChance*> chances;
    FigureLayout figures;
    for (const ChosenRow& row : choice.rows) {
      chances.push_back(chance_at(columns_[column], row.value, options_.view));
      if (chances.back() != nullptr) figures.include(*chances.back());
    }
    const std::size_t width = width_of(column, figures.width(), bar_width);
    const auto add = [&](std::string& line, const std::string& plain, const std::string& bars,
                         std::string_view codes) {
      line.append(kColumnGap, ' ').append(plain);
      line.append(bars.empty() ? bars : style_.paint(codes, bars));
      line.append(width - plain.size() - display_width(bars), ' ');
    };

    add(lines[0], "", headings_[column], "1");
    for (std::size_t row = 0; row < chances.size(); ++row) {
      const ShownChance* chance = chances[row];
      add(lines[row + 1], chance == nullptr ? "" : figures.draw(*chance) + " ",
          chance == nullptr ? "" : bar(chance->p / peak_, bar_width),
          colour_of(column, choice.rows[row].value));
    }
  }

  std::string draw_block(std::size_t first, std::size_t count, std::size_t bar_width) const {
    const RowChoice choice =
        choose_rows(std::span(columns_).subspan(first, count), options_.shorten);
    std::vector<std::string> lines{
        style_.bold(fmt::format("{:>{}}", options_.value_heading, value_width_))};
    for (const ChosenRow& row : choice.rows) {
      lines.push_back(fmt::format("{:>{}}", row.value, value_width_));
    }
    for (std::size_t column = first; column < first + count; ++column) {
      add_column(lines, column, choice, bar_width);
    }

    std::string text;
    for (std::size_t line = 0; line < lines.size(); ++line) {
      if (line > 0 && choice.rows[line - 1].after_gap) {
        text += style_.dim(std::string(value_width_ - 1, ' ') + "⋮") + "\n";
      }
      text.append(lines[line], 0, lines[line].find_last_not_of(' ') + 1).append("\n");
    }
    if (choice.rows.size() < choice.all) {
      text += style_.dim(fmt::format("Shortened to {} of {} rows. Add --all to see every one.",
                                     choice.rows.size(), choice.all));
      text += "\n";
    }
    return text;
  }

  const std::vector<BarColumn>& columns_;
  const BarTableOptions& options_;
  const Style& style_;
  std::vector<std::string> headings_;
  std::vector<std::size_t> figure_widths_;
  std::size_t value_width_;
  double peak_ = 0;
};

}  // namespace

std::string view_title(View view) {
  if (view == View::kExactly) return "Chance";
  return view == View::kAtLeast ? "At least" : "At most";
}

std::string draw_bar_table(const std::vector<BarColumn>& columns, const BarTableOptions& options,
                           const Style& style) {
  return columns.empty() ? "" : BarTable(columns, options, style).draw();
}

}  // namespace sortes::cli
