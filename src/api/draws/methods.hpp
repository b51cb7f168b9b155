#pragma once

#include <nlohmann/json.hpp>
#include <string_view>
#include <vector>

#include "api/handlers.hpp"
#include "random/stream.hpp"

namespace sortes::api::draws {

struct Outcome {
  /// What the receipt records: `result`, and whatever else the method adds.
  Json recorded;
  /// What only the reply has, such as `positions`.
  Json extras = Json::object();
};

/// A way to get from a receipt's `request` and its seed to its result. Drawing, revealing and
/// verifying all go through it. A released method never changes: add another (docs/receipts.md).
struct Method {
  std::string_view name;
  /// All that its `request` may hold.
  std::vector<std::string_view> fields;
  Outcome (*run)(const Request& rules, random::Stream& stream, Budget& budget);
  /// Refuses a `request` from elsewhere whose parts do not belong together. May be null.
  void (*audit)(const Request& rules, Budget& budget) = nullptr;

  /// Runs a `request` that was read from a receipt or a commitment.
  Outcome replay(const Json& rules, const random::Seed& seed, Budget& budget) const;
};

inline constexpr std::string_view kPickMethod = "pick-1";
inline constexpr std::string_view kShuffleMethod = "shuffle-1";
inline constexpr std::string_view kNumberMethod = "number-1";
inline constexpr std::string_view kTeamsMethod = "teams-1";
inline constexpr std::string_view kRoundMethod = "round-1";

const Method& find_method(std::string_view name);

}  // namespace sortes::api::draws
