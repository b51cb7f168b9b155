// Comparing two dice takes one sweep over their cumulative weights.

#include <algorithm>

#include "exact/kernels.hpp"
#include "exact/kernels/operands.hpp"

namespace sortes {
namespace {

/// One die's weight at the value that the sweep has reached, and below it.
struct Reached {
  const Integer& at;
  const Integer& below;
};

template <class Visit>
void sweep(const kernels::Operands& dice, Budget& budget, Visit visit) {
  const Distribution& a = dice.a;
  const Distribution& b = dice.b;
  const Integer zero;
  Integer below_a;
  Integer below_b;
  const std::uint64_t steps = 8 + 2 * a.total().words() * b.total().words();
  for (std::size_t i = 0, j = 0; i < a.size() || j < b.size();) {
    budget.spend(steps);
    const bool in_a = j == b.size() || (i < a.size() && a.value(i) <= b.value(j));
    const bool in_b = i == a.size() || (j < b.size() && b.value(j) <= a.value(i));
    const std::int64_t value = in_a ? a.value(i) : b.value(j);
    const Integer& at_a = in_a ? a.weight(i++) : zero;
    const Integer& at_b = in_b ? b.weight(j++) : zero;
    visit(value, Reached{at_a, below_a}, Reached{at_b, below_b});
    below_a += at_a;
    below_b += at_b;
  }
}

}  // namespace

Distribution compare(const Distribution& a, const Distribution& b, const Arithmetic& arithmetic) {
  if (a.empty() || b.empty()) return {};
  const kernels::Operands dice = kernels::fit_operands(a, b, 3, arithmetic);
  Integer equal;
  Integer greater;
  sweep(dice, arithmetic.budget(), [&](std::int64_t /*value*/, Reached first, Reached second) {
    equal.add_product(first.at, second.at);
    greater.add_product(first.at, second.below);
  });
  const Integer less = dice.a.total() * dice.b.total() - equal - greater;
  return arithmetic.settled(Distribution::spaced(-1, 1, {less, equal, greater}, dice.accuracy()));
}

Distribution highest(const Distribution& a, const Distribution& b, const Arithmetic& arithmetic) {
  if (a.empty() || b.empty()) return {};
  const kernels::Operands dice =
      kernels::fit_operands(a, b, static_cast<double>(a.size() + b.size()), arithmetic);
  std::vector<std::int64_t> values;
  std::vector<Integer> weights;
  sweep(dice, arithmetic.budget(), [&](std::int64_t value, Reached first, Reached second) {
    values.push_back(value);
    Integer& weight = weights.emplace_back(first.at * second.below);
    weight.add_product(first.at, second.at);
    weight.add_product(first.below, second.at);
  });
  return arithmetic.settled({std::move(values), std::move(weights), dice.accuracy()});
}

Distribution lowest(const Distribution& a, const Distribution& b, const Arithmetic& arithmetic) {
  // Complementing reverses the order, and unlike negation it cannot overflow.
  const auto mirrored = [](const Distribution& die) {
    std::vector<std::int64_t> values(die.size());
    std::transform(die.values().rbegin(), die.values().rend(), values.begin(), std::bit_not<>());
    return Distribution(std::move(values), {die.weights().rbegin(), die.weights().rend()},
                        die.accuracy());
  };
  return mirrored(highest(mirrored(a), mirrored(b), arithmetic));
}

}  // namespace sortes
