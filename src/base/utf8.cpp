#include "base/utf8.hpp"

#include <utf8proc.h>

#include <algorithm>

namespace sortes {

Character take_character(std::string_view& text) {
  Character character;
  const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                       static_cast<utf8proc_ssize_t>(text.size()), &character.code);
  character.bytes = text.substr(0, std::max<utf8proc_ssize_t>(length, 1));
  text.remove_prefix(character.bytes.size());
  return character;
}

}  // namespace sortes
