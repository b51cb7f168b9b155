#include "dice/check/sum.hpp"

#include <algorithm>

namespace sortes::dice::check {

std::int64_t least_roll(const SumCheck& check) {
  validate_sides(check.sides);
  // The gap between two 64-bit numbers may not fit in 64 bits.
  const Integer gap = Integer(check.difficulty) - check.skill;
  return *std::clamp<Integer>(gap, 1, check.sides + 1).to_int64();
}

Fraction pass_chance(const SumCheck& check) {
  const std::int64_t failing = least_roll(check) - 1;
  return {check.sides - failing, check.sides};
}

}  // namespace sortes::dice::check
