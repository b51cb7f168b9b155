#pragma once

#include <cstdint>

#include "exact/fraction.hpp"

namespace sortes::dice::check {

constexpr std::int64_t kUsualSides = 6;
/// As in the board game Arkham Horror, where 5 and 6 succeed.
constexpr std::int64_t kUsualThreshold = 5;

/// A die whose faces from `on` up are successes.
struct SuccessDie {
  std::int64_t sides = kUsualSides;
  std::int64_t on = kUsualThreshold;
};

/// Throws a Diagnostic unless a die can have so many sides.
void validate_sides(std::int64_t sides);

/// Throws a Diagnostic for a threshold that is not on the die.
Fraction success_chance(SuccessDie die);

}  // namespace sortes::dice::check
