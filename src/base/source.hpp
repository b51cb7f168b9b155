#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace sortes {

/// A stretch of source text, in bytes; `end` is one past the last.
struct Span {
  std::size_t begin = 0;
  std::size_t end = 0;
};

/// A place as people count it: from 1, in code points. Column 0 means the whole line.
struct Place {
  std::size_t line = 0;
  std::size_t column = 0;
  /// How many code points of that line are meant.
  std::size_t length = 0;
  std::string line_text;
};

Place locate(std::string_view source, Span span);

}  // namespace sortes
