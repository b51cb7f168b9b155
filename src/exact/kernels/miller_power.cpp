#include "exact/kernels/powers.hpp"

namespace sortes::kernels {

// J. C. P. Miller's recurrence. F = P^n satisfies P F' = n P' F, so
//   k p(0) a(k) = sum over j >= 1 of ((n + 1) j - k) p(j) a(k - j).
std::vector<Integer> miller_power(const Terms& terms, std::uint64_t count, Budget& budget) {
  const Integer& constant = terms.front().coefficient;
  std::vector<Integer> a(terms.back().exponent * count + 1);
  a[0] = pow(constant, count);
  Integer sum;
  Integer factor;
  for (std::uint64_t k = 1; k < a.size(); ++k) {
    sum.clear();
    for (auto term = terms.begin() + 1; term != terms.end() && term->exponent <= k; ++term) {
      factor.assign_product(term->coefficient,
                            static_cast<std::int64_t>((count + 1) * term->exponent - k));
      sum.add_product(a[k - term->exponent], factor);
    }
    budget.spend(terms.size() * (4 + sum.words() * factor.words() / 2));
    factor.assign_product(constant, k);
    a[k] = Integer(sum.divide_exactly(factor));
  }
  return a;
}

}  // namespace sortes::kernels
