#pragma once

#include <string>

namespace sortes::cli {

struct DecodedText {
  /// UTF-8, with no byte-order mark.
  std::string text;
  /// What it was detected to be, if that was needed and is not UTF-8.
  std::string detected;
};

/// `encoding` is the user's choice, or empty. `file` is for the messages.
DecodedText decode_text(std::string bytes, const std::string& encoding, const std::string& file);

}  // namespace sortes::cli
