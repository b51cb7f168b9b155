#pragma once

#include "api/draws/methods.hpp"

// The two methods of `roll`. They live here because the dice and the draws may not use each other.
namespace sortes::api::draws {

inline constexpr std::string_view kRollDiceMethod = "roll-dice-1";
inline constexpr std::string_view kRollWeightedMethod = "roll-weighted-1";

Outcome run_roll_dice(const Request& rules, random::Stream& stream, Budget& budget);
Outcome run_roll_weighted(const Request& rules, random::Stream& stream, Budget& budget);

/// Refuses a `distribution` that is not the expression's own.
void audit_roll_weighted(const Request& rules, Budget& budget);

}  // namespace sortes::api::draws
