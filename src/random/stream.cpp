#include "random/stream.hpp"

#include <algorithm>
#include <vector>

namespace sortes::random {

void Stream::refill() {
  constexpr std::size_t kCounterBytes = 8;
  std::array<std::uint8_t, sizeof(Digest) + kCounterBytes> message{};
  std::copy(seed_.bytes.begin(), seed_.bytes.end(), message.begin());
  for (std::size_t place = 0; place < kCounterBytes; ++place) {
    message[message.size() - 1 - place] = static_cast<std::uint8_t>(next_block_ >> (8 * place));
  }
  block_ = sha256(message);
  ++next_block_;
  used_ = 0;
}

Integer Stream::below_big(const Integer& bound) {
  const std::uint64_t bits = (bound - 1).bits();
  if (bits == 0) return 0;
  std::vector<std::uint8_t> bytes(static_cast<std::size_t>((bits + 7) / 8));
  while (true) {
    std::generate(bytes.begin(), bytes.end(), [this] { return byte(); });
    bytes.front() &= static_cast<std::uint8_t>(0xFFU >> (8 * bytes.size() - bits));
    if (Integer value = Integer::from_bytes(bytes); value < bound) return value;
  }
}

}  // namespace sortes::random
