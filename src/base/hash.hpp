#pragma once

#include <cstdint>

namespace sortes {

/// Folds a word into a running hash, for hash tables only.
constexpr std::uint64_t mix_hash(std::uint64_t hash, std::uint64_t word) {
  constexpr std::uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;
  const std::uint64_t product = (hash + word + 1) * kGoldenRatio;
  return product ^ (product >> 29);
}

}  // namespace sortes
