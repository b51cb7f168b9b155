#pragma once

#include <cstdint>
#include <vector>

#include "exact/kernels/polynomial.hpp"

// Recurrences for the coefficients of a power of a polynomial.

namespace sortes::kernels {

/// (1 + x + ... + x^(sides - 1))^count, at three products for each coefficient.
std::vector<Integer> uniform_power(std::uint64_t sides, std::uint64_t count, Budget& budget);

/// Any polynomial with a constant term, at one product for each term and coefficient.
std::vector<Integer> miller_power(const Terms& terms, std::uint64_t count, Budget& budget);

}  // namespace sortes::kernels
