#include "cli/io/fit.hpp"

#include <algorithm>

#include "base/utf8.hpp"

namespace sortes::cli {

std::string without_middle(std::string_view text, std::size_t columns) {
  std::string shown = printable(text);
  if (display_width(shown) <= columns) return shown;

  std::string head;
  std::string tail;
  // Takes a letter from each end in turn. It stops before the ends meet, since all does not fit.
  for (std::size_t room = columns - 1, turn = 0;; ++turn) {
    const bool from_head = turn % 2 == 0;
    std::size_t begin = from_head ? head.size() : shown.size() - tail.size() - 1;
    std::size_t end = begin + 1;
    begin = character_start(shown, begin);
    while (continues_character(shown[end])) ++end;
    const std::string letter = shown.substr(begin, end - begin);
    if (display_width(letter) > room) return head.append("…").append(tail);
    room -= display_width(letter);
    from_head ? head.append(letter) : tail.insert(0, letter);
  }
}

std::string wrapped(std::string_view line, const Style& style, std::size_t indent) {
  // With less room than this, the terminal's own wrapping reads better.
  constexpr std::size_t kLeastRoom = 20;
  if (!style.terminal || style.columns < indent + kLeastRoom) return std::string(line);
  std::string text;
  std::size_t column = indent;
  while (!line.empty()) {
    const std::size_t gap = std::min(line.find_first_not_of(' '), line.size());
    const std::string_view piece = line.substr(0, line.find(' ', gap));
    const std::string_view word = piece.substr(gap);
    const std::size_t width = display_width(word);
    const bool fits_below = indent + width <= style.columns;
    if (!word.empty() && column > indent && column + gap + width > style.columns && fits_below) {
      text.append("\n").append(indent, ' ').append(word);
      column = indent + width;
    } else {
      text.append(piece);
      column += gap + width;
    }
    if (column > style.columns) column = (column - 1) % style.columns + 1;
    line.remove_prefix(piece.size());
  }
  return text;
}

}  // namespace sortes::cli
