#pragma once

#include <cmath>
#include <cstddef>
#include <map>

namespace sortes::testing {

/// Pearson's test that `draw()` gives each of so many results equally often. A fair source fails it
/// about once in 30,000 seeds: four standard deviations, by Wilson and Hilferty's approximation.
template <class Draw>
bool passes_chi_square(std::size_t results, std::size_t each, Draw draw) {
  std::map<decltype(draw()), double> counts;
  for (std::size_t made = 0; made < results * each; ++made) ++counts[draw()];
  if (counts.size() != results) return false;
  const auto expected = static_cast<double>(each);
  double statistic = 0;
  for (const auto& entry : counts) statistic += std::pow(entry.second - expected, 2) / expected;
  const auto freedom = static_cast<double>(results - 1);
  const double variance = 2 / (9 * freedom);
  return std::cbrt(statistic / freedom) < 1 - variance + 4 * std::sqrt(variance);
}

}  // namespace sortes::testing
