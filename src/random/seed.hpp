#pragma once

#include <string>
#include <string_view>

#include "random/sha256.hpp"

namespace sortes::random {

/// The 256 bits that decide a draw.
struct Seed {
  Digest bytes{};

  /// From the operating system.
  static Seed fresh();

  /// 64 hex digits, or up to 32 that stand for a number and are padded on the left. Anything in
  /// between is refused, because it is most likely a full seed that was cut short in copying.
  static Seed parse(std::string_view hex);

  std::string hex() const { return to_hex(bytes); }

  friend bool operator==(const Seed&, const Seed&) = default;
};

}  // namespace sortes::random
