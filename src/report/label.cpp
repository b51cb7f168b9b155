#include "report/label.hpp"

#include <fmt/core.h>
#include <utf8proc.h>

#include <algorithm>

namespace sortes::report {
namespace {

struct Letter {
  /// Negative for a byte that is not UTF-8.
  utf8proc_int32_t code = -1;
  std::string_view bytes;
};

Letter take_letter(std::string_view& text) {
  Letter letter;
  const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                       static_cast<utf8proc_ssize_t>(text.size()), &letter.code);
  letter.bytes = text.substr(0, std::max<utf8proc_ssize_t>(length, 1));
  text.remove_prefix(letter.bytes.size());
  return letter;
}

double width_of(const Letter& letter, double size) {
  return (letter.code < ' ' ? 1 : utf8proc_charwidth(letter.code)) * size * kColumnWidthInEms;
}

std::string_view in_xml(const Letter& letter) {
  switch (letter.code) {
    case '&':
      return "&amp;";
    case '<':
      return "&lt;";
    case '>':
      return "&gt;";
    case '\t':
    case '\n':
    case '\r':
      return " ";
    default:
      const bool forbidden = letter.code < ' ' || letter.code == 0xFFFE || letter.code == 0xFFFF;
      return forbidden ? "\uFFFD" : letter.bytes;
  }
}

}  // namespace

std::string escape_xml(std::string_view text) {
  std::string escaped;
  while (!text.empty()) escaped += in_xml(take_letter(text));
  return escaped;
}

double text_width(std::string_view text, double size) {
  double width = 0;
  while (!text.empty()) width += width_of(take_letter(text), size);
  return width;
}

std::string fit_text(std::string_view text, double width, double size) {
  if (text_width(text, size) <= width) return std::string(text);
  std::string beginning;
  for (double room = width - text_width("…", size); !text.empty();) {
    const Letter letter = take_letter(text);
    room -= width_of(letter, size);
    if (room < 0) break;
    beginning += letter.bytes;
  }
  return beginning + "…";
}

std::string draw_text(std::string_view text, Point at, std::string_view attributes) {
  return fmt::format("<text x=\"{:.1f}\" y=\"{:.1f}\"{}{}>{}</text>\n", at.x, at.y,
                     attributes.empty() ? "" : " ", attributes, escape_xml(text));
}

}  // namespace sortes::report
