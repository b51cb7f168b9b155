#pragma once

#include <cstdint>

#include "base/budget.hpp"
#include "exact/fraction.hpp"

namespace sortes::draw {

/// The chances for picks with replacement, which surprise people into thinking a draw unfair.
struct RepeatOdds {
  Fraction any_repeat;
  Fraction given_name_missed;
  Fraction same_as_previous;  ///< For any one pick after the first.
  Fraction any_back_to_back;
  Fraction everyone_picked;
};

RepeatOdds repeat_odds(std::int64_t names, std::int64_t picks, Budget& budget);

}  // namespace sortes::draw
