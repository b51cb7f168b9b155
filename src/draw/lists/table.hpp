#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace sortes::draw {

/// Rows of cleaned cells, in one buffer so that millions of rows stay cheap. Rows may differ in
/// length; a cell that is not there is empty.
class Table {
 public:
  /// Spares a long list from being copied as it grows.
  void reserve(std::size_t bytes) { text_.reserve(bytes); }
  void add_cell(std::string_view text);
  void end_row();

  std::size_t rows() const { return row_starts_.size() - 1; }
  std::size_t width(std::size_t row) const { return row_starts_[row + 1] - row_starts_[row]; }
  std::string_view cell(std::size_t row, std::size_t column) const {
    if (column >= width(row)) {
      return {};
    }
    const std::size_t index = row_starts_[row] + column;
    return {text_.data() + cell_starts_[index], cell_starts_[index + 1] - cell_starts_[index]};
  }

  /// How many cells of the row are not empty.
  std::size_t filled(std::size_t row) const;

  /// The first `most` rows from `first` on that are not blank.
  std::vector<std::size_t> filled_rows(std::size_t first, std::size_t most) const;

  /// The width of the widest of those rows.
  std::size_t width(const std::vector<std::size_t>& some_rows) const;

 private:
  void check_limits() const;

  std::string text_;
  std::vector<std::uint32_t> cell_starts_{0};
  std::vector<std::uint32_t> row_starts_{0};
};

/// What a cell holds, as far as telling a name from its neighbours needs.
enum class CellKind : std::uint8_t { kEmpty, kFigure, kAddress, kWords };

CellKind kind_of(std::string_view cell);

/// Refuses a list of more than kMaxListBytes.
void check_list_bytes(std::size_t bytes);

}  // namespace sortes::draw
