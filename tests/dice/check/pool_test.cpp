#include "dice/check/pool.hpp"

#include <gtest/gtest.h>

#include <vector>

#include "dice/check/binomial_tail.hpp"

namespace sortes::dice::check {
namespace {

/// How many rolls have each number of successes, by going through every roll.
std::vector<std::int64_t> count_rolls(std::int64_t dice, SuccessDie die) {
  std::vector<std::int64_t> rolls(dice + 1);
  for (std::int64_t roll = 0; roll < *pow(die.sides, dice).to_int64(); ++roll) {
    std::size_t successes = 0;
    for (std::int64_t rest = roll, left = dice; left > 0; --left, rest /= die.sides) {
      if (rest % die.sides + 1 >= die.on) ++successes;
    }
    ++rolls[successes];
  }
  return rolls;
}

void expect_as_counted(std::int64_t dice, SuccessDie die) {
  SCOPED_TRACE(testing::Message() << dice << "d" << die.sides << " from " << die.on);
  Budget budget;
  const std::vector<std::int64_t> rolls = count_rolls(dice, die);
  const Integer all = pow(die.sides, dice);

  std::size_t count = 0;
  for_each_count({dice, 0, die}, budget, [&](const Integer& weight, const Integer& total) {
    EXPECT_EQ(Fraction(weight, total), Fraction(rolls.at(count++), all));
  });
  EXPECT_EQ(count, rolls.size());

  std::int64_t passing = 0;
  for (std::int64_t need = dice + 1; need >= 0; --need) {
    if (need <= dice) passing += rolls[need];
    EXPECT_EQ(pass_chance({dice, need, die}, budget), Fraction(passing, all)) << "need " << need;
  }
}

TEST(PoolCheck, MatchesEveryRollOfSmallPools) {
  for (std::int64_t sides = 1; sides <= 6; ++sides) {
    for (std::int64_t on = 1; on <= sides; ++on) {
      for (std::int64_t dice = 0; dice <= 5; ++dice) expect_as_counted(dice, {sides, on});
    }
  }
}

TEST(BinomialTail, MatchesTheTermByTermSum) {
  constexpr std::int64_t kDice = 150;
  Budget budget;
  Integer sum = 0;
  for (std::int64_t j = 0; j <= kDice; ++j) {
    sum += binomial(kDice, j) * pow(7, j) * pow(13, kDice - j);
    ASSERT_EQ(binomial_tail(kDice, j + 1, 7, 13, budget), sum) << j;
  }
}

TEST(DiceNeeded, IsTheFirstPoolThatIsEnough) {
  Budget budget;
  for (std::int64_t need = 0; need <= 4; ++need) {
    for (std::int64_t twentieths = 0; twentieths < 20; ++twentieths) {
      const Fraction target(twentieths, 20);
      std::int64_t dice = 0;
      while (pass_chance({dice, need, {}}, budget) < target) ++dice;
      EXPECT_EQ(dice_needed(need, {}, target, budget), dice) << need << " " << twentieths;
    }
  }
}

}  // namespace
}  // namespace sortes::dice::check
