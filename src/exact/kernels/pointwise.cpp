// Kernels that visit each outcome, or each pair of outcomes, once.

#include <algorithm>

#include "exact/checked.hpp"
#include "exact/kernels.hpp"
#include "exact/kernels/operands.hpp"
#include "exact/tally.hpp"

namespace sortes {

Distribution uniform(std::int64_t low, std::int64_t high, const Arithmetic& arithmetic) {
  if (low > high) return {};
  arithmetic.require_room(static_cast<double>(distance(low, high)) + 1, 1);
  arithmetic.budget().spend(distance(low, high));
  return Distribution::spaced(low, 1, std::vector<Integer>(distance(low, high) + 1, 1));
}

Distribution map(const Distribution& die, const FaceFunction& function,
                 const Arithmetic& arithmetic) {
  arithmetic.budget().spend(die.size() * (4 + die.total().words()));
  Tally tally(arithmetic);
  for (std::size_t i = 0; i < die.size(); ++i) tally[function(die.value(i))] += die.weight(i);
  return std::move(tally).finish(die.accuracy());
}

Distribution negate(const Distribution& die) {
  std::vector<std::int64_t> values(die.size());
  std::transform(die.values().rbegin(), die.values().rend(), values.begin(), checked_negate);
  return {std::move(values), {die.weights().rbegin(), die.weights().rend()}, die.accuracy()};
}

Distribution combine(const Distribution& a, const Distribution& b,
                     std::int64_t (*operation)(std::int64_t, std::int64_t),
                     const Arithmetic& arithmetic) {
  if (a.empty() || b.empty()) return {};
  // Most operations leave about as many outcomes as went in; `settled` catches the others.
  const auto outcomes = static_cast<double>(a.size() + b.size());
  const kernels::Operands dice = kernels::fit_operands(a, b, outcomes, arithmetic);
  const std::uint64_t steps = kernels::steps_per_pair(dice.a, dice.b, arithmetic.budget());
  Tally tally(arithmetic);
  for (std::size_t i = 0; i < a.size(); ++i) {
    arithmetic.budget().spend(b.size() * steps);
    for (std::size_t j = 0; j < b.size(); ++j) {
      tally[operation(a.value(i), b.value(j))].add_product(dice.a.weight(i), dice.b.weight(j));
    }
  }
  return arithmetic.settled(std::move(tally).finish(dice.accuracy()));
}

}  // namespace sortes
