#pragma once

#include <string>

#include "exact/fraction.hpp"

namespace sortes {

/// A chance for people to read: "40.74%", "0.0772%", "7.89e-29%", "99.9923%", ">99.999999%".
/// Only the impossible is "0%" and only the certain "100%", however large the terms are.
std::string percent(const Integer& weight, const Integer& total);

inline std::string percent(const Fraction& chance) {
  return percent(chance.numerator(), chance.denominator());
}

}  // namespace sortes
