#pragma once

#include <cstdint>
#include <functional>

#include "base/budget.hpp"
#include "dice/table/hand.hpp"
#include "dice/table/rule.hpp"

namespace sortes::dice {

/// Says what a kept die becomes, given its face and its source: a hand for that one die.
using Revealed = std::function<Hand(std::int64_t face, DieId source)>;

/// Sorts the hand, and looks at the dice inside the window. This is for modifiers that roll again
/// after dice were kept, as in `4d6kh3ro=1`.
///
/// It walks the faces from the highest down and asks how many dice show each, so the dropped dice
/// are never listed, and rolls that become the same hand merge on the way. Of equal faces, that of
/// the larger die ranks higher.
Hands reveal(const Hand& hand, Window window, const Revealed& become, const DieTable& dice,
             Budget& budget);

}  // namespace sortes::dice
