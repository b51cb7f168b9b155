// Kernels that visit each outcome, or each pair of outcomes, once.

#include <algorithm>

#include "exact/checked.hpp"
#include "exact/kernels.hpp"
#include "exact/kernels/operands.hpp"
#include "exact/tally.hpp"

namespace sortes {
namespace {

double count_pairs(const Distribution& a, const Distribution& b) {
  return static_cast<double>(a.size()) * static_cast<double>(b.size());
}

template <class Operation>
Distribution tally_pairs(Tally tally, const kernels::Operands& dice, Operation operation,
                         const Arithmetic& arithmetic) {
  const Distribution& a = dice.a;
  const Distribution& b = dice.b;
  const std::uint64_t steps_per_pair = 4 + a.total().words() * b.total().words();
  arithmetic.budget().require_steps(count_pairs(a, b) * static_cast<double>(steps_per_pair));
  for (std::size_t i = 0; i < a.size(); ++i) {
    arithmetic.budget().spend(b.size() * steps_per_pair);
    for (std::size_t j = 0; j < b.size(); ++j) {
      tally[operation(a.value(i), b.value(j))].add_product(a.weight(i), b.weight(j));
    }
  }
  return arithmetic.settled(std::move(tally).finish(dice.accuracy()));
}

}  // namespace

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

Distribution multiply(const Distribution& a, const Distribution& b, const Arithmetic& arithmetic) {
  if (a.empty() || b.empty()) return {};
  const auto [low, high] =
      std::minmax({checked_multiply(a.min(), b.min()), checked_multiply(a.min(), b.max()),
                   checked_multiply(a.max(), b.min()), checked_multiply(a.max(), b.max())});
  const double outcomes = std::min(count_pairs(a, b), static_cast<double>(distance(low, high)) + 1);
  return tally_pairs(Tally(arithmetic, low, high, count_pairs(a, b)),
                     kernels::fit_operands(a, b, outcomes, arithmetic), std::multiplies<>(),
                     arithmetic);
}

Distribution combine(const Distribution& a, const Distribution& b,
                     std::int64_t (*operation)(std::int64_t, std::int64_t),
                     const Arithmetic& arithmetic) {
  if (a.empty() || b.empty()) return {};
  // Most operations leave about as many outcomes as went in; `settled` catches the others.
  const auto outcomes = static_cast<double>(a.size() + b.size());
  return tally_pairs(Tally(arithmetic), kernels::fit_operands(a, b, outcomes, arithmetic),
                     operation, arithmetic);
}

}  // namespace sortes
