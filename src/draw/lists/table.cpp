#include "draw/lists/table.hpp"

#include <algorithm>

#include "base/diagnostic.hpp"
#include "draw/limits.hpp"
#include "draw/lists/clean.hpp"

namespace sortes::draw {

void Table::add_cell(std::string_view text) {
  append_clean(text_, text);
  cell_starts_.push_back(static_cast<std::uint32_t>(text_.size()));
  check_limits();
}

void Table::end_row() {
  row_starts_.push_back(static_cast<std::uint32_t>(cell_starts_.size() - 1));
  check_limits();
}

void Table::check_limits() const {
  check_list_bytes(text_.size());
  if (cell_starts_.size() - 1 + rows() > kMaxCells) {
    throw over_limit("too_many_cells", tr("The list has more than %1 cells and rows.", kMaxCells))
        .hint(tr("Keep only the columns that the draw needs."));
  }
}

std::size_t Table::filled(std::size_t row) const {
  std::size_t count = 0;
  for (std::size_t column = 0; column < width(row); ++column) {
    count += cell(row, column).empty() ? 0U : 1U;
  }
  return count;
}

std::vector<std::size_t> Table::filled_rows(std::size_t first, std::size_t most) const {
  std::vector<std::size_t> found;
  for (std::size_t row = first; row < rows() && found.size() < most; ++row) {
    if (filled(row) > 0) found.push_back(row);
  }
  return found;
}

std::size_t Table::width(const std::vector<std::size_t>& some_rows) const {
  std::size_t widest = 0;
  for (const std::size_t row : some_rows) widest = std::max(widest, width(row));
  return widest;
}

CellKind kind_of(std::string_view cell) {
  if (cell.empty()) return CellKind::kEmpty;
  if (!has_letter(cell)) return CellKind::kFigure;
  const std::size_t at = cell.find('@');
  const bool address =
      at != std::string_view::npos && at > 0 && cell.find(' ') == std::string_view::npos;
  return address ? CellKind::kAddress : CellKind::kWords;
}

void check_list_bytes(std::size_t bytes) {
  if (bytes > kMaxListBytes) {
    throw over_limit("list_too_large", tr("The list is larger than %1 MiB.", kMaxListBytes >> 20U))
        .hint(tr("Keep only the columns that the draw needs."));
  }
}

}  // namespace sortes::draw
