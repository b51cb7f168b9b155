#include "dice/syntax/output_name.hpp"

#include <cstddef>

namespace sortes::dice {

std::vector<NamePart> split_output_name(const Token& string, NameTable& variables) {
  constexpr std::string_view kVariableLetters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ_";
  const std::string_view quoted = string.text;
  const auto span = [&](std::size_t begin, std::size_t end) {
    return Span{string.span.begin + begin, string.span.begin + end};
  };

  std::vector<NamePart> parts;
  std::size_t done = 1;
  const auto add_text = [&](std::size_t end) {
    if (end > done) {
      parts.push_back({span(done, end), std::string(quoted.substr(done, end - done)), {}});
    }
  };
  for (std::size_t open = quoted.find('['); open != std::string_view::npos;
       open = quoted.find('[', open + 1)) {
    // The closing quote ends this search at the latest.
    const std::size_t close = quoted.find_first_not_of(kVariableLetters, open + 1);
    if (close > open + 1 && quoted[close] == ']') {
      add_text(open);
      const VariableId variable = variables.intern(quoted.substr(open + 1, close - open - 1));
      parts.push_back({span(open + 1, close), {}, variable});
      done = close + 1;
    }
  }
  add_text(quoted.size() - 1);
  return parts;
}

}  // namespace sortes::dice
