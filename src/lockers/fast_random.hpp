#pragma once

#include <array>
#include <bit>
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
  int below(int bound) { return below_each<1>(bound)[0]; }

  /// Independent uniform numbers below `bound`, `bound + 1` and so on, from one word, without bias
  /// (Brackett-Rozinsky and Lemire's batched method). The bounds' product must fit 64 bits.
  template <int Count>
  std::array<int, Count> below_each(int bound) {
    __extension__ using Wide = unsigned __int128;
    std::array<int, Count> numbers{};
    while (true) {
      std::uint64_t rest = next();
      std::uint64_t product = 1;
#pragma GCC unroll 4
      for (int index = 0; index < Count; ++index) {
        const std::uint64_t range = static_cast<std::uint32_t>(bound + index);
        const Wide scaled = static_cast<Wide>(rest) * range;
        numbers[index] = static_cast<int>(scaled >> 64U);
        rest = static_cast<std::uint64_t>(scaled);
        product *= range;
      }
      if (rest >= product || rest >= (0 - product) % product) return numbers;
    }
  }

 private:
  std::array<std::uint64_t, 4> state_{};
};

/// Fills `layout` with a uniformly random one: Fisher and Yates's shuffle, inside out.
template <class Tokens>
void deal(Tokens& layout, FastRandom& generator) {
  constexpr int kBatch = 4;
  const int boxes = static_cast<int>(layout.size());
  auto* const tokens = layout.data();
  int token = 0;
  const auto insert_at = [&](int box) {
    tokens[token] = tokens[box];
    tokens[box] = token++;
  };
  while (token + kBatch <= boxes) {
    const std::array<int, kBatch> places = generator.below_each<kBatch>(token + 1);
#pragma GCC unroll 4
    for (const int box : places) insert_at(box);
  }
  while (token < boxes) insert_at(generator.below(token + 1));
}

}  // namespace sortes::lockers
