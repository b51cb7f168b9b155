#include "exact/kernels/powers.hpp"

namespace sortes::kernels {

// With s sides and n dice, F = ((1 - x^s) / (1 - x))^n. Its logarithmic derivative gives
//   F' (1 - x)(1 - x^s) = n F (1 - s x^(s-1) + (s - 1) x^s),
// and the coefficients of x^(k-1) on both sides give
//   k a(k) = (n + k - 1) a(k-1) - (ns + s - k) a(k-s) + (ns - n + s + 1 - k) a(k-s-1).
std::vector<Integer> uniform_power(std::uint64_t sides, std::uint64_t count, Budget& budget) {
  const auto s = static_cast<std::int64_t>(sides);
  const auto n = static_cast<std::int64_t>(count);
  const std::int64_t degree = n * (s - 1);
  std::vector<Integer> a(degree + 1);
  a[0] = 1;
  Integer sum;
  for (std::int64_t k = 1; k <= degree / 2; ++k) {
    budget.spend(8 + 2 * sum.words());
    sum.assign_product(a[k - 1], n + k - 1);
    if (k > s) sum.add_product(a[k - s - 1], degree + s + 1 - k);
    if (k >= s) sum.subtract_product(a[k - s], n * s + s - k);
    a[k] = Integer(sum.divide_exactly(k));
  }
  for (std::int64_t k = degree / 2 + 1; k <= degree; ++k) a[k] = Integer(a[degree - k]);
  return a;
}

}  // namespace sortes::kernels
