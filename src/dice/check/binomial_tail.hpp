#pragma once

#include <cstdint>

#include "base/budget.hpp"
#include "exact/integer.hpp"

namespace sortes::dice::check {

/// The first `terms` terms of (b + a)^n: the sum of C(n, j) a^j b^(n-j) for j below `terms`.
/// Needs 1 <= terms <= n + 1, and b > 0.
Integer binomial_tail(std::int64_t n, std::int64_t terms, const Integer& a, const Integer& b,
                      Budget& budget);

}  // namespace sortes::dice::check
