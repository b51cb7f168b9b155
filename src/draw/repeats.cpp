#include "draw/repeats.hpp"

#include "base/diagnostic.hpp"
#include "draw/limits.hpp"

namespace sortes::draw {
namespace {

/// Sequences of picks that reach every name, by inclusion and exclusion over the names missed.
Integer sequences_with_everyone(std::int64_t names, std::int64_t picks, Budget& budget) {
  Integer total = 0;
  if (picks < names) return total;
  Integer signed_choices = 1;
  for (std::int64_t missed = 0; missed < names; ++missed) {
    const Integer sequences = pow(names - missed, picks);
    budget.spend(sequences.words() * kStepsPerItem);
    total.add_product(signed_choices, sequences);
    signed_choices *= missed - names;
    signed_choices.divide_exactly(missed + 1);
  }
  return total;
}

}  // namespace

RepeatOdds repeat_odds(std::int64_t names, std::int64_t picks, Budget& budget) {
  if (names < 1 || picks < 1) {
    throw bad_input("bad_count", tr("There must be at least 1 name and 1 pick."));
  }
  if (names > static_cast<std::int64_t>(kMaxNames) || picks > kMaxRepeatPicks) {
    throw over_limit("repeats_limit", tr("The odds of repeats go up to %1 names and %2 picks.",
                                         kMaxNames, kMaxRepeatPicks));
  }
  const Integer all = pow(names, picks);
  const Integer all_different = binomial(names, picks) * factorial(picks);
  return {
      .any_repeat = {all - all_different, all},
      .given_name_missed = {pow(names - 1, picks), all},
      .same_as_previous = {picks > 1 ? 1 : 0, names},
      .any_back_to_back = {all - names * pow(names - 1, picks - 1), all},
      .everyone_picked = {sequences_with_everyone(names, picks, budget), all},
  };
}

}  // namespace sortes::draw
