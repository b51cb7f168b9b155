#pragma once

#include <cstdint>
#include <functional>

#include "base/budget.hpp"
#include "dice/check/die.hpp"
#include "exact/fraction.hpp"

namespace sortes::dice::check {

/// Roll `dice` dice, and pass with `need` successes or more. The functions below throw a
/// Diagnostic for a check that makes no sense or is too large.
struct PoolCheck {
  std::int64_t dice = 0;
  std::int64_t need = 0;
  SuccessDie die;
};

Fraction pass_chance(const PoolCheck& check, Budget& budget);

/// Visits the chances of exactly 0, 1, ... successes, as weights over one total. They come one
/// at a time because together they can be large.
void for_each_count(const PoolCheck& check, Budget& budget,
                    const std::function<void(const Integer& weight, const Integer& total)>& visit);

/// The fewest dice that give `need` successes with a chance of `target` or more.
std::int64_t dice_needed(std::int64_t need, SuccessDie die, const Fraction& target, Budget& budget);

}  // namespace sortes::dice::check
