#include "cli/io/table.hpp"

#include <algorithm>

#include "cli/io/fit.hpp"

namespace sortes::cli {

void Table::add_heading(const std::vector<std::string>& titles) {
  std::vector<Cell> row;
  row.reserve(titles.size());
  for (const std::string& title : titles) row.emplace_back(title, "1");
  add(std::move(row));
}

void Table::add(std::vector<Cell> row) {
  widths_.resize(std::max(widths_.size(), row.size()));
  for (std::size_t column = 0; column < row.size(); ++column) {
    row[column].text = printable(row[column].text);
    widths_[column] = std::max(widths_[column], display_width(row[column].text));
  }
  rows_.push_back(std::move(row));
}

std::string Table::render(const Style& style) const {
  std::string text;
  for (const std::vector<Cell>& row : rows_) {
    std::string line;
    std::size_t indent = 0;
    for (std::size_t column = 0; column < row.size(); ++column) {
      const Cell& cell = row[column];
      const std::string padding(widths_[column] - display_width(cell.text), ' ');
      // Isolating a right-to-left name stops it from pulling its neighbours out of order.
      const bool isolate = style.terminal && has_right_to_left(cell.text);
      std::string shown = isolate ? "\u2068" + cell.text + "\u2069" : cell.text;
      if (wraps_ && column + 1 == widths_.size()) shown = wrapped(shown, style, indent);
      indent += widths_[column] + kColumnGap;
      const bool right = alignments_[std::min(column, alignments_.size() - 1)] == Align::kRight;
      line.append(column == 0 ? 0 : kColumnGap, ' ');
      line += right ? style.paint(cell.codes, padding + shown)
                    : style.paint(cell.codes, shown) + padding;
    }
    line.erase(line.find_last_not_of(' ') + 1);
    text += line + '\n';
  }
  return text;
}

}  // namespace sortes::cli
