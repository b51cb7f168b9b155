#include "base/source.hpp"

#include <algorithm>
#include <functional>

#include "base/utf8.hpp"

namespace sortes {
namespace {

// A longer line is no program but a huge document, of which a fault should not carry a copy.
constexpr std::size_t kLongestQuotedLine = 1 << 20;

std::size_t count_code_points(std::string_view text) {
  return std::count_if(text.begin(), text.end(), std::not_fn(continues_character));
}

}  // namespace

Place locate(std::string_view source, Span span) {
  const std::string_view before = source.substr(0, span.begin);
  const std::size_t line_start = before.rfind('\n') + 1;
  std::string_view line = source.substr(line_start);
  line = line.substr(0, line.find('\n'));
  if (line.ends_with('\r')) line.remove_suffix(1);

  const std::size_t offset = std::min(before.size() - line_start, line.size());
  const std::string_view marked = line.substr(offset, std::max(span.end, span.begin) - span.begin);
  return {.line = 1 + static_cast<std::size_t>(std::count(before.begin(), before.end(), '\n')),
          .column = 1 + count_code_points(line.substr(0, offset)),
          .length = std::max<std::size_t>(1, count_code_points(marked)),
          .line_text = std::string(line.size() > kLongestQuotedLine ? "" : line)};
}

}  // namespace sortes
