#include <algorithm>
#include <utility>

#include "exact/kernels/polynomial.hpp"
#include "exact/kernels/tuning.hpp"

namespace sortes::kernels {

void SparsePolynomial::add_term(std::uint64_t exponent, const Integer& coefficient) {
  if (coefficient.is_zero()) return;
  const auto place = std::partition_point(
      terms_.begin(), terms_.end(), [&](const Term& term) { return term.exponent < exponent; });
  if (place != terms_.end() && place->exponent == exponent) {
    place->coefficient += coefficient;
  } else {
    terms_.insert(place, {exponent, coefficient});
  }
}

void SparsePolynomial::add_scaled(const SparsePolynomial& other, std::uint64_t shift,
                                  const Integer& factor) {
  if (factor.is_zero()) return;
  arithmetic_->budget().spend(2 * terms_.size());
  Terms merged;
  merged.reserve(terms_.size() + other.terms_.size());
  auto own = terms_.begin();
  for (const Term& term : other.terms_) {
    const std::uint64_t exponent = term.exponent + shift;
    while (own != terms_.end() && own->exponent <= exponent) merged.push_back(std::move(*own++));
    if (merged.empty() || merged.back().exponent != exponent) merged.push_back({exponent, 0});
    arithmetic_->budget().spend(4 + term.coefficient.words() * factor.words());
    merged.back().coefficient.add_product(term.coefficient, factor);
  }
  std::move(own, terms_.end(), std::back_inserter(merged));
  arithmetic_->require_outcomes(static_cast<double>(merged.size()));
  terms_ = std::move(merged);
}

void SparsePolynomial::multiply(const Terms& terms) {
  arithmetic_->budget().require_steps(static_cast<double>(terms_.size()) *
                                      static_cast<double>(terms.size()) * kCallCost);
  // Merging partial products pairwise keeps the cost near that of sorting them.
  const auto product = [&](const auto& self, std::span<const Term> factors) -> SparsePolynomial {
    SparsePolynomial result(*arithmetic_);
    if (factors.size() <= 2) {
      for (const Term& term : factors) result.add_scaled(*this, term.exponent, term.coefficient);
    } else {
      result = self(self, factors.first(factors.size() / 2));
      result.add_scaled(self(self, factors.subspan(factors.size() / 2)), 0, 1);
    }
    return result;
  };
  *this = product(product, terms);
}

Distribution SparsePolynomial::finish(Grid grid, Accuracy accuracy) && {
  std::vector<std::int64_t> values;
  std::vector<Integer> weights;
  for (Term& term : terms_) {
    values.push_back(static_cast<std::int64_t>(grid.origin + term.exponent * grid.step));
    weights.push_back(std::move(term.coefficient));
  }
  return {std::move(values), std::move(weights), accuracy};
}

}  // namespace sortes::kernels
