#pragma once

#include <cstdint>

namespace sortes::random {

/// A uniform integer from 0 to `max` inclusive, out of `source.byte()`.
///
/// Reads as many bytes as `max` has, keeps as many low bits as `max` has, and tries again while the
/// value is too large. Receipts replay these very steps (docs/receipts.md), so they cannot change.
template <class ByteSource>
std::uint64_t uniform_up_to(ByteSource& source, std::uint64_t max) {
  if (max == 0) return 0;
  const int unused_bits = __builtin_clzll(max);
  const int bytes = 8 - unused_bits / 8;
  const std::uint64_t mask = ~std::uint64_t{0} >> unused_bits;
  while (true) {
    std::uint64_t value = 0;
    for (int i = 0; i < bytes; ++i) value = (value << 8U) | source.byte();
    value &= mask;
    if (value <= max) return value;
  }
}

}  // namespace sortes::random
