#pragma once

#include <cstdint>
#include <optional>

#include "sortes/common.hpp"

namespace sortes {
inline namespace v1 {

/// The size of a locker puzzle. The defaults are those of the 100 prisoners.
struct LockerGame {
  std::int64_t boxes = 100;
  /// By default, as many as there are boxes.
  std::optional<std::int64_t> players = std::nullopt;
  /// How many boxes each may open: by default half of them, rounded down.
  std::optional<std::int64_t> tries = std::nullopt;
};

/// The chance that every player finds their own token.
struct LockerOdds {
  /// When each follows the cycle from their own box, which no strategy beats.
  Chance cycle;
  /// When each opens boxes at random.
  Chance random;
};

LockerOdds locker_odds(const LockerGame& game = {}, const Limits& limits = {});

}  // namespace v1
}  // namespace sortes
