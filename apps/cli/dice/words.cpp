#include "cli/dice/words.hpp"

#include "base/diagnostic.hpp"
#include "cli/io/terminal.hpp"

namespace sortes::cli {

std::string without_middle(std::string_view text, std::size_t columns) {
  std::string shown = printable(text);
  if (display_width(shown) <= columns) return shown;

  const auto continues_letter = [&](std::size_t at) { return (shown[at] & 0xC0) == 0x80; };
  std::string head;
  std::string tail;
  // Takes a letter from each end in turn. It stops before the ends meet, since all does not fit.
  for (std::size_t room = columns - 1, turn = 0;; ++turn) {
    const bool from_head = turn % 2 == 0;
    std::size_t begin = from_head ? head.size() : shown.size() - tail.size() - 1;
    std::size_t end = begin + 1;
    while (continues_letter(begin)) --begin;
    while (continues_letter(end)) ++end;
    const std::string letter = shown.substr(begin, end - begin);
    if (display_width(letter) > room) return head.append("…").append(tail);
    room -= display_width(letter);
    from_head ? head.append(letter) : tail.insert(0, letter);
  }
}

void allow_only_one(const Arguments& arguments, std::initializer_list<const char*> options) {
  const char* given = nullptr;
  for (const char* option : options) {
    if (!arguments.has(option)) continue;
    if (given != nullptr) {
      throw bad_input("bad_argument", tr("%1 and %2 do not go together.", given, option))
          .hint(tr("Leave one of them out."));
    }
    given = option;
  }
}

}  // namespace sortes::cli
