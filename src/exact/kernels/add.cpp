// The sum of two dice is the product of their polynomials.

#include <algorithm>

#include "exact/checked.hpp"
#include "exact/kernels.hpp"
#include "exact/kernels/operands.hpp"
#include "exact/kernels/polynomial.hpp"
#include "exact/kernels/tuning.hpp"

namespace sortes {
namespace {

using kernels::Operands;

kernels::DensePolynomial packed(const Distribution& die, std::uint64_t step, std::uint64_t bits,
                                const Arithmetic& arithmetic) {
  kernels::DensePolynomial polynomial(bits, arithmetic);
  for (std::size_t i = 0; i < die.size(); ++i) {
    polynomial.add_term(distance(die.min(), die.value(i)) / step, die.weight(i));
  }
  return polynomial;
}

Distribution convolve(const Operands& dice, std::uint64_t step, const Arithmetic& arithmetic) {
  const bool swapped = dice.a.size() < dice.b.size();
  const Distribution& longer = swapped ? dice.b : dice.a;
  const Distribution& shorter = swapped ? dice.a : dice.b;
  const std::uint64_t bits = longer.total().bits() + shorter.total().bits();
  kernels::DensePolynomial product = packed(longer, step, bits, arithmetic);
  if (shorter.size() < kernels::kOutcomesWorthPacking ||
      shorter.weight(0) == shorter.weight(shorter.size() / 2)) {
    product.multiply(kernels::terms_of(shorter, {shorter.min(), step}));
  } else if (longer == shorter) {
    product.multiply(product);
  } else {
    product.multiply(packed(shorter, step, bits, arithmetic));
  }
  return std::move(product).finish({longer.min() + shorter.min(), step}, dice.accuracy());
}

/// Without the outcomes at either end that rounding has already reduced to a weight of 1.
Distribution without_tails(const Distribution& die, const Arithmetic& arithmetic) {
  if (die.total().bits() < arithmetic.options().precision_bits) return die;
  std::size_t first = 0;
  std::size_t last = die.size();
  while (die.weight(first) == 1) ++first;
  while (die.weight(last - 1) == 1) --last;
  const auto values = die.values().subspan(first, last - first);
  const auto weights = die.weights().subspan(first, last - first);
  const Accuracy lost{.rounding = 2 * ratio(die.size() - values.size(), die.total())};
  return {{values.begin(), values.end()}, {weights.begin(), weights.end()}, die.accuracy() + lost};
}

/// Each sum that can occur.
std::vector<std::int64_t> possible_sums(const Operands& dice, std::uint64_t step,
                                        const Arithmetic& arithmetic) {
  const auto has_no_gaps = [&](const Distribution& die) {
    return distance(die.min(), die.max()) / step == die.size() - 1;
  };
  if (has_no_gaps(dice.a) && has_no_gaps(dice.b)) {
    std::vector<std::int64_t> sums(dice.a.size() + dice.b.size() - 1);
    for (std::size_t i = 0; i < sums.size(); ++i)
      sums[i] = static_cast<std::int64_t>(dice.a.min() + dice.b.min() + i * step);
    return sums;
  }
  const auto flat = [](const Distribution& die) {
    return Distribution({die.values().begin(), die.values().end()},
                        std::vector<Integer>(die.size(), 1));
  };
  const Distribution sums = convolve({flat(dice.a), flat(dice.b)}, step, arithmetic);
  return {sums.values().begin(), sums.values().end()};
}

/// Most outcomes of a large sum lie in tails too thin for the working precision, so only the
/// middles are multiplied, and then every other possible sum gets the least weight.
Distribution add_rounded(const Operands& dice, std::uint64_t step, const Arithmetic& arithmetic) {
  const Operands middles{without_tails(dice.a, arithmetic), without_tails(dice.b, arithmetic)};
  Distribution middle = arithmetic.rounded(convolve(middles, step, arithmetic));
  if (middles.a.size() == dice.a.size() && middles.b.size() == dice.b.size()) return middle;

  std::vector<std::int64_t> possible = possible_sums(dice, step, arithmetic);
  arithmetic.require_room(static_cast<double>(possible.size()), 1);
  std::vector<Integer> weights(possible.size(), 1);
  for (std::size_t i = 0, next = 0; next < middle.size(); ++i) {
    if (possible[i] == middle.value(next)) weights[i] = middle.weight(next++);
  }
  const Accuracy added{.rounding = 2 * ratio(possible.size() - middle.size(), middle.total())};
  return {std::move(possible), std::move(weights), middle.accuracy() + added};
}

}  // namespace

Distribution add(const Distribution& a, const Distribution& b, const Arithmetic& arithmetic) {
  if (a.empty() || b.empty()) return {};
  const std::uint64_t span = distance(checked_add(a.min(), b.min()), checked_add(a.max(), b.max()));
  arithmetic.budget().spend(32 + (a.size() + b.size()) * (a.total().words() + b.total().words()));
  if (b.size() == 1) return a.shifted(b.min()).with_accuracy(a.accuracy() + b.accuracy());
  if (a.size() == 1) return add(b, a, arithmetic);

  arithmetic.require_outcomes(static_cast<double>(a.size() + b.size() - 1));
  const std::uint64_t step = kernels::common_step(b.values(), kernels::common_step(a.values()));
  const double degree = static_cast<double>(span) / static_cast<double>(step);
  if (!kernels::is_dense(degree, static_cast<double>(a.size()) * static_cast<double>(b.size()))) {
    return combine(a, b, checked_add, arithmetic);
  }
  const Operands dice = kernels::fit_operands(a, b, degree + 1, arithmetic);
  return arithmetic.settled((dice.exact() ? convolve : add_rounded)(dice, step, arithmetic));
}

}  // namespace sortes
