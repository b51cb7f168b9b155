#include "exact/checked.hpp"
#include "exact/kernels.hpp"
#include "exact/tally.hpp"

namespace sortes {

Distribution explode(const Distribution& die, std::int64_t depth, const Arithmetic& arithmetic) {
  if (die.empty() || depth < 0) return die;
  const double rolls = static_cast<double>(depth) + 1;
  if (die.size() == 1) {
    return Distribution::constant(checked_multiply(die.max(), checked_add(depth, 1)))
        .with_accuracy(die.accuracy() + Accuracy{.cut_off = 1});
  }
  arithmetic.require_room(rolls * static_cast<double>(die.size() - 1), rolls * total_bits(die));

  const Integer& again = die.weights().back();
  Tally tally(arithmetic);
  // The ways to roll the highest face `level` times, times the ways for the rolls never made.
  Integer factor = pow(die.total(), depth);
  for (std::int64_t level = 0; level <= depth; ++level) {
    arithmetic.budget().spend(die.size() * (4 + factor.words() * die.total().words()));
    const std::int64_t before = checked_multiply(die.max(), level);
    for (std::size_t i = 0; i < die.size() - (level == depth ? 0 : 1); ++i) {
      tally[checked_add(before, die.value(i))].add_product(die.weight(i), factor);
    }
    if (level < depth) factor.divide_exactly(die.total()) *= again;
  }
  const Accuracy stopped =
      Accuracy{.cut_off = 1} * ratio(factor * again, pow(die.total(), depth + 1));
  return arithmetic.settled(std::move(tally).finish(die.accuracy() * rolls + stopped));
}

}  // namespace sortes
