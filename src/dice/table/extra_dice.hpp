#pragma once

#include <cstdint>

#include "base/budget.hpp"
#include "dice/table/hand.hpp"
#include "dice/table/rule.hpp"

namespace sortes::dice {

/// The hands that a batch can become under `!` or `x`, with at most `depth` extra dice for each.
///
/// Once it is known how many dice exploded, those are independent dice with only the exploding
/// faces, and the others are independent dice with only the other faces. So a hand is just two
/// counts, and the kernels can keep and drop from it as from any mixed pool.
Hands with_extra_dice(const Batch& batch, const Rule& rule, std::int64_t depth, DieTable& dice,
                      Budget& budget);

}  // namespace sortes::dice
