#pragma once

#include <cstdint>

#include "dice/check/die.hpp"
#include "exact/fraction.hpp"

namespace sortes::dice::check {

/// Pass when the skill plus one die reaches the difficulty. The functions below throw a
/// Diagnostic for a die that cannot be.
struct SumCheck {
  std::int64_t skill = 0;
  std::int64_t difficulty = 0;
  std::int64_t sides = kUsualSides;
};

/// The lowest face that passes: 1 if all do, and `sides + 1` if none does.
std::int64_t least_roll(const SumCheck& check);

Fraction pass_chance(const SumCheck& check);

}  // namespace sortes::dice::check
