#include "exact/kernels/polynomial.hpp"

#include <algorithm>
#include <numeric>

#include "exact/checked.hpp"
#include "exact/kernels/tuning.hpp"

namespace sortes::kernels {

std::uint64_t common_step(std::span<const std::int64_t> values, std::uint64_t step) {
  for (std::size_t i = 1; i < values.size() && step != 1; ++i) {
    step = std::gcd(step, distance(std::min(values[0], values[i]), std::max(values[0], values[i])));
  }
  return step;
}

Terms terms_of(const Distribution& die, Grid grid) {
  Terms terms;
  terms.reserve(die.size());
  for (std::size_t i = 0; i < die.size(); ++i) {
    const std::uint64_t offset = distance(grid.origin, die.value(i));
    terms.push_back({grid.step == 1 ? offset : offset / grid.step, die.weight(i)});
  }
  return terms;
}

double count_multisets(double faces, double dice) {
  constexpr double kBeyondAnyLimit = 1e30;
  const double shorter = std::min(faces - 1, dice);
  double count = 1;
  for (double i = 1; i <= shorter && count < kBeyondAnyLimit; ++i) {
    count = count * (faces + dice - 1 - shorter + i) / i;
  }
  return count;
}

bool is_dense(double degree, double terms) {
  return degree <= kDenseSlotsPerTerm * terms && degree <= kMostDenseSlots;
}

}  // namespace sortes::kernels
