// Changes one value of a JSON input at a time. Most changes to its bytes would only make it
// invalid.
#include <algorithm>
#include <cstdint>
#include <nlohmann/json.hpp>
#include <random>

#include "api/json.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

namespace sortes::fuzz {
namespace {

using api::Json;

constexpr unsigned kOneInChangesBytes = 5;

const Json& awkward_values() {
  static const Json values = api::parse_json(R"([
    null, true, false, "", " ", "\u0000", "x", [], {}, [[]], [{}], 0, 1, 2, 3, 7, -1, 0.5, 1e300, 255,
    256, 65536, 2147483647, 2147483648, -2147483649, 4294967296, 9223372036854775807,
    -9223372036854775808, 18446744073709551615, "0", "-1", "9223372036854775807", "1e999",
    "18446744073709551616"])");
  return values;
}

void collect(Json& value, std::vector<Json*>& all) {
  all.push_back(&value);
  if (!value.is_structured()) return;
  for (Json& member : value) collect(member, all);
}

std::string mutated(std::string text) {
  constexpr std::size_t kRoomToGrow = 16;
  const std::size_t size = text.size();
  text.resize(size + kRoomToGrow);
  text.resize(LLVMFuzzerMutate(reinterpret_cast<std::uint8_t*>(text.data()), size, text.size()));
  return text;
}

void mutate(Json& document, std::minstd_rand& random) {
  std::vector<Json*> all;
  collect(document, all);
  Json& value = *all[random() % all.size()];
  const bool either = random() % 2 == 0;
  if (random() % 3 == 0 || value.empty()) {
    value =
        either ? awkward_values()[random() % awkward_values().size()] : *all[random() % all.size()];
  } else if (value.is_structured()) {
    const auto member = std::next(value.begin(), static_cast<int>(random() % value.size()));
    if (value.is_array() && either) {
      value.push_back(Json(*member));
    } else {
      value.erase(member);
    }
  } else if (value.is_number_integer()) {
    const auto number = value.get<std::uint64_t>();
    value = static_cast<std::int64_t>(either ? number + random() % 7 - 3 : number * 10);
  } else if (value.is_string()) {
    value = mutated(value.get<std::string>());
  } else {
    value = either;
  }
}

}  // namespace
}  // namespace sortes::fuzz

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t room, unsigned seed) {
  std::minstd_rand random(seed);
  if (random() % sortes::fuzz::kOneInChangesBytes != 0) {
    try {
      auto document = sortes::api::parse_json({reinterpret_cast<const char*>(data), size});
      sortes::fuzz::mutate(document, random);
      const std::string text = sortes::api::write_json(document);
      if (text.size() <= room) return std::copy(text.begin(), text.end(), data) - data;
    } catch (const sortes::Diagnostic&) {
      // It is not JSON, so there are only bytes to change.
    }
  }
  return LLVMFuzzerMutate(data, size, room);
}
