#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace sortes {

constexpr bool continues_character(char byte) {
  return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

/// Where the character that holds the byte at `offset` begins.
constexpr std::size_t character_start(std::string_view text, std::size_t offset) {
  while (offset > 0 && continues_character(text[offset])) --offset;
  return offset;
}

struct Character {
  /// Negative for a byte that is not UTF-8.
  std::int32_t code = -1;
  std::string_view bytes;
};

/// Takes the first character off `text`, which must not be empty.
Character take_character(std::string_view& text);

}  // namespace sortes
