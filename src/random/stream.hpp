#pragma once

#include <cstddef>
#include <cstdint>

#include "exact/integer.hpp"
#include "random/seed.hpp"
#include "random/uniform.hpp"

namespace sortes::random {

/// The bytes of SHA-256(seed, 0), SHA-256(seed, 1), ..., and unbiased integers made from them.
/// docs/receipts.md specifies every byte.
class Stream {
 public:
  /// Streams whose first blocks lie far apart never overlap, so one seed can feed many workers.
  explicit Stream(const Seed& seed, std::uint64_t first_block = 0)
      : seed_(seed), next_block_(first_block) {}

  std::uint8_t byte() {
    if (used_ == block_.size()) refill();
    return block_[used_++];
  }

  /// Uniform on 0 ... max.
  std::uint64_t up_to(std::uint64_t max) { return uniform_up_to(*this, max); }

  /// Uniform on 0 ... bound - 1. The bound must be positive.
  std::uint64_t below(std::uint64_t bound) { return up_to(bound - 1); }

  /// As `below`, and with the same result, for a bound of any size.
  Integer below_big(const Integer& bound);

 private:
  void refill();

  Seed seed_;
  std::uint64_t next_block_;
  Digest block_{};
  std::size_t used_ = block_.size();
};

}  // namespace sortes::random
