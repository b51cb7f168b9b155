#pragma once

#include <string>
#include <utility>
#include <vector>

#include "cli/io/terminal.hpp"

namespace sortes::cli {

constexpr std::size_t kColumnGap = 2;

enum class Align { kLeft, kRight };

struct Cell {
  Cell(std::string words, std::string paint = "")
      : text(std::move(words)), codes(std::move(paint)) {}
  Cell(const char* words) : text(words) {}

  std::string text;
  /// For `Style::paint`.
  std::string codes;
};

/// Columns that line up, whatever the script. Cells are made printable.
class Table {
 public:
  /// Columns past those listed align like the last one.
  explicit Table(std::vector<Align> alignments) : alignments_(std::move(alignments)) {}

  void add_heading(const std::vector<std::string>& titles);
  void add(std::vector<Cell> row);
  /// For a last column of long, unpainted text.
  void wrap_last_column() { wraps_ = true; }
  std::string render(const Style& style) const;

 private:
  std::vector<Align> alignments_;
  std::vector<std::vector<Cell>> rows_;
  std::vector<std::size_t> widths_;
  bool wraps_ = false;
};

}  // namespace sortes::cli
