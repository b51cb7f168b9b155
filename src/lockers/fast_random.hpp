#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "random/seed.hpp"

namespace sortes::lockers {

/// Output `index` of the SplitMix64 generator that starts at `state`.
constexpr std::uint64_t split_mix(std::uint64_t state, std::uint64_t index) {
  std::uint64_t word = state + (index + 1) * 0x9E3779B97F4A7C15;
  word = (word ^ (word >> 30U)) * 0xBF58476D1CE4E5B9;
  word = (word ^ (word >> 27U)) * 0x94D049BB133111EB;
  return word ^ (word >> 31U);
}

/// xoshiro256++ (Blackman and Vigna), for work that needs billions of numbers. Unlike
/// random::Stream it can be predicted from its output, so no draw uses it.
class FastRandom {
 public:
  explicit FastRandom(const random::Seed& seed) {
    // Hashing spreads a seed such as 1 over all four words.
    const random::Digest digest = random::sha256(seed.bytes);
    for (std::size_t index = 0; index < digest.size(); ++index) {
      state_[index / 8] = state_[index / 8] << 8U | digest[index];
    }
  }

  /// An unrelated generator that depends only on this one's state and on `index`.
  FastRandom branch(std::uint64_t index) const {
    FastRandom result = *this;
    for (std::uint64_t& word : result.state_) word = split_mix(word, index);
    return result;
  }

  std::uint64_t next() {
    const std::uint64_t result = std::rotl(state_[0] + state_[3], 23) + state_[0];
    const std::uint64_t shifted = state_[1] << 17U;
    state_[2] ^= state_[0];
    state_[3] ^= state_[1];
    state_[1] ^= state_[2];
    state_[0] ^= state_[3];
    state_[2] ^= shifted;
    state_[3] = std::rotl(state_[3], 45);
    return result;
  }

  /// Uniform from 0 to bound - 1.
  int below(int bound) { return static_cast<int>(below_each<1>(bound)[0]); }

  /// Independent uniform numbers below `bound`, `bound + 1` and so on, from one word, without bias
  /// (Brackett-Rozinsky and Lemire's batched method). The bounds' product must be below 2^54.
  template <int Count>
  std::array<std::uint64_t, Count> below_each(std::uint64_t bound) {
    __extension__ using Wide = unsigned __int128;
    constexpr std::uint64_t kAboveAnyProduct = std::uint64_t{1} << 54;
    std::array<std::uint64_t, Count> numbers{};
    while (true) {
      std::uint64_t rest = next();
#pragma GCC unroll 4
      for (int index = 0; index < Count; ++index) {
        numbers[index] =
            static_cast<std::uint64_t>((static_cast<Wide>(rest) * (bound + index)) >> 64U);
        rest *= bound + index;
      }
      if (rest >= kAboveAnyProduct) [[likely]] {
        return numbers;
      }
      std::uint64_t product = 1;
      for (int index = 0; index < Count; ++index) product *= bound + index;
      if (rest >= (0 - product) % product) return numbers;
    }
  }

 private:
  std::array<std::uint64_t, 4> state_{};
};

/// Fills `layout` with a uniformly random one: Fisher and Yates's shuffle, inside out.
template <class Tokens>
void deal(Tokens& layout, FastRandom& generator) {
  constexpr int kBatch = 4;
  const std::size_t boxes = layout.size();
  auto* const tokens = layout.data();
  const auto insert = [tokens](std::size_t token, std::uint64_t box) {
    tokens[token] = tokens[box];
    tokens[box] = token;
  };
  std::size_t token = 0;
  for (; token + kBatch <= boxes; token += kBatch) {
    const auto places = generator.below_each<kBatch>(token + 1);
#pragma GCC unroll 4
    for (int index = 0; index < kBatch; ++index) insert(token + index, places[index]);
  }
  for (; token < boxes; ++token) insert(token, generator.below_each<1>(token + 1)[0]);
}

}  // namespace sortes::lockers
