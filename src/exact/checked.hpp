#pragma once

#include <cstdint>

// Arithmetic on outcomes. A result beyond 64 bits is the Diagnostic `value_limit`, never a wrap.

namespace sortes {

[[noreturn]] void throw_value_limit();

inline std::int64_t checked_add(std::int64_t a, std::int64_t b) {
  if (__builtin_add_overflow(a, b, &a)) throw_value_limit();
  return a;
}

inline std::int64_t checked_subtract(std::int64_t a, std::int64_t b) {
  if (__builtin_sub_overflow(a, b, &a)) throw_value_limit();
  return a;
}

inline std::int64_t checked_multiply(std::int64_t a, std::int64_t b) {
  if (__builtin_mul_overflow(a, b, &a)) throw_value_limit();
  return a;
}

inline std::int64_t checked_negate(std::int64_t a) { return checked_subtract(0, a); }

/// `high - low`, which always fits when it is unsigned.
inline std::uint64_t distance(std::int64_t low, std::int64_t high) {
  return static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low);
}

}  // namespace sortes
