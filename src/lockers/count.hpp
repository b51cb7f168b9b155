#pragma once

#include <optional>
#include <string>

#include "base/budget.hpp"
#include "exact/integer.hpp"
#include "lockers/game.hpp"

namespace sortes::lockers {

/// A number that may be far too long to write down.
struct HugeCount {
  std::optional<Integer> value;  // Present up to kMaxPrintedDigits digits.
  Integer digits;
  std::string leading;  // Its first kLeadingDigits digits, cut off and not rounded.
};

struct StrategyCounts {
  HugeCount individual;
  HugeCount team;
};

/// How many strategies one player has, and the team, when all tokens are numbered.
StrategyCounts count_strategies(const Game& game, Budget& budget);

}  // namespace sortes::lockers
