#pragma once

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

namespace sortes::fuzz {

/// Each fuzzer defines this. Any exception that leaves it is a fault.
void try_input(std::string_view input);

inline void require(bool holds, const std::string& claim) {
  if (!holds) throw std::logic_error("This should hold: " + claim);
}

}  // namespace sortes::fuzz

// NOLINTNEXTLINE(readability-identifier-naming,misc-definitions-in-headers): one source includes it
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  sortes::fuzz::try_input({reinterpret_cast<const char*>(data), size});
  return 0;
}
