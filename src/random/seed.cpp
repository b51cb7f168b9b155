#include "random/seed.hpp"

#include <unistd.h>

#include <cerrno>
#include <charconv>
#include <system_error>

#include "base/diagnostic.hpp"

namespace sortes::random {
namespace {

constexpr std::size_t kSeedDigits = 64;
constexpr std::size_t kShortSeedDigits = 32;

}  // namespace

Seed Seed::fresh() {
  Seed seed;
  if (getentropy(seed.bytes.data(), seed.bytes.size()) != 0) {
    throw std::system_error(errno, std::generic_category(), "getentropy");
  }
  return seed;
}

Seed Seed::parse(std::string_view hex) {
  if (hex.empty() || hex.find_first_not_of("0123456789abcdefABCDEF") != std::string_view::npos) {
    throw bad_input("bad_seed", tr("A seed is written in the digits 0-9 and the letters a-f."));
  }
  if (hex.size() > kShortSeedDigits && hex.size() != kSeedDigits) {
    throw bad_input("bad_seed",
                    tr("A full seed has 64 hex digits, but this one has %1.", hex.size()))
        .hint(tr("Copy the whole seed from the receipt."));
  }
  const std::string padded = std::string(kSeedDigits - hex.size(), '0').append(hex);
  Seed seed;
  const char* digits = padded.data();
  for (std::uint8_t& byte : seed.bytes) {
    std::from_chars(digits, digits + 2, byte, 16);
    digits += 2;
  }
  return seed;
}

}  // namespace sortes::random
