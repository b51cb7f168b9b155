#include <gtest/gtest.h>

#include <set>

#include "base/diagnostic.hpp"
#include "draw/limits.hpp"
#include "draw/lists/table.hpp"
#include "draw/pick.hpp"
#include "draw/repeats.hpp"
#include "draw/round.hpp"
#include "draw/teams/conditions.hpp"
#include "tests/random/chi_square.hpp"
#include "tests/random/every_choice.hpp"

namespace sortes::draw {
namespace {

using testing::passes_chi_square;

template <class Work>
bool is_over_limit(Work work) {
  try {
    work();
  } catch (const Diagnostic& fault) {
    return fault.failure() == Failure::kOverLimit;
  }
  return false;
}

class Draws : public ::testing::Test {
 protected:
  random::Stream stream{random::Seed::parse("6")};
  Budget budget;
};

TEST_F(Draws, PicksAreEven) {
  EXPECT_TRUE(passes_chi_square(20, 200, [&] { return pick({5, 2, false}, stream, budget); }));
  EXPECT_TRUE(passes_chi_square(25, 200, [&] { return pick({5, 2, true}, stream, budget); }));
  EXPECT_TRUE(passes_chi_square(60, 100, [&] {
    return draw_numbers({4, 3, true}, stream, budget);
  }));
}

// Splitting each result into as many parts as its chance has sixtieths makes the parts equally
// likely.
TEST_F(Draws, WeightedPicksFollowTheirWeights) {
  const std::map<Group, std::uint64_t> sixtieths = {{{0, 2}, 4},  {{0, 3}, 6},  {{2, 0}, 5},
                                                    {{2, 3}, 15}, {{3, 0}, 10}, {{3, 2}, 20}};
  EXPECT_TRUE(passes_chi_square(60, 200, [&] {
    const Group picked = pick({4, 2, false, {1, 0, 2, 3}}, stream, budget);
    return std::pair(picked, stream.below(sixtieths.at(picked)));
  }));
}

TEST_F(Draws, ANewRoundIsEvenAmongAllButTheLast) {
  EXPECT_TRUE(passes_chi_square(3 * 3, 200, [&] {
    Group picked = pick_turns({4, 2, {}, 1}, stream);
    EXPECT_NE(picked.front(), 1U);
    return picked;
  }));
}

TEST_F(Draws, RoundsKeepTurnsLevelAndNeverRepeatAtOnce) {
  const Names names = {"Ada", "Wen", "Bo", "Wen", "Cy"};
  Round round;
  std::vector<int> turns(names.size());
  std::optional<Position> last;
  for (int lesson = 0; lesson < 300; ++lesson) {
    const TurnRules rules = round.next_turn(names, everyone(names.size()), 1 + stream.below(5));
    const Group picked = pick_turns(rules, stream);
    round.record(names, picked, rules);
    ASSERT_EQ(std::set(picked.begin(), picked.end()).size(), picked.size());
    ASSERT_NE(picked.front(), last);
    last = picked.back();
    for (const Position person : picked) ++turns[person];
    const auto [fewest, most] = std::minmax_element(turns.begin(), turns.end());
    ASSERT_LE(*most - *fewest, 1);
    ASSERT_EQ(round.number, *most);
    ASSERT_TRUE(round.is_consistent());
    ASSERT_LE(round.steps.size(), (kRoundsRemembered + 1) * names.size());
  }
  while (round.can_undo()) round.undo();
  EXPECT_TRUE(round.is_consistent());
}

TEST_F(Draws, RepeatOddsMatchEnumeration) {
  for (std::uint64_t names = 1; names <= 4; ++names) {
    for (std::size_t picks = 1; picks <= 5; ++picks) {
      using Picks = std::vector<std::uint64_t>;
      const auto chance = [&](auto happens) {
        return testing::exact_chances([&](auto& source) -> bool {
          Picks made(picks);
          for (std::uint64_t& name : made) name = source.below(names);
          return happens(made, std::set(made.begin(), made.end()));
        })[true];
      };
      const RepeatOdds odds = repeat_odds(names, picks, budget);
      EXPECT_EQ(odds.any_repeat, chance([&](auto&, auto seen) { return seen.size() < picks; }));
      EXPECT_EQ(odds.everyone_picked,
                chance([&](auto&, auto seen) { return seen.size() == names; }));
      EXPECT_EQ(odds.given_name_missed, chance([](auto&, auto seen) { return !seen.contains(0); }));
      EXPECT_EQ(odds.same_as_previous,
                chance([&](Picks& made, auto) { return picks > 1 && made[0] == made[1]; }));
      EXPECT_EQ(odds.any_back_to_back, chance([](Picks& made, auto) {
                  return std::adjacent_find(made.begin(), made.end()) != made.end();
                }));
    }
  }
}

TEST(Limits, OfResultsAndBytes) {
  EXPECT_EQ(checked_count(kMaxResults), kMaxResults);
  EXPECT_TRUE(is_over_limit([] { checked_count(kMaxResults + 1); }));
  EXPECT_NO_THROW(check_list_bytes(kMaxListBytes));
  EXPECT_TRUE(is_over_limit([] { check_list_bytes(kMaxListBytes + 1); }));
}

TEST(Limits, OfCells) {
  Table table;
  for (std::size_t row = 0; row < kMaxCells; ++row) table.end_row();
  EXPECT_TRUE(is_over_limit([&] { table.add_cell(""); }));
}

TEST(Limits, OfConditions) {
  TeamRules rules{.names = Names(kMaxNamesWithConditions, "Pupil"), .teams = 5000};
  // 1414 people make 998,991 pairs, 45 make 990, and 19 pairs make up the million.
  rules.apart = {everyone(1414), everyone(45)};
  rules.apart.insert(rules.apart.end(), 19, {0, 1});
  EXPECT_NO_THROW(reduce_rules(rules));
  rules.apart.push_back({0, 1});
  EXPECT_TRUE(is_over_limit([&] { reduce_rules(rules); }));
  rules.apart = {{0, 1}};
  rules.names.emplace_back("One more");
  EXPECT_TRUE(is_over_limit([&] { reduce_rules(rules); }));
}

}  // namespace
}  // namespace sortes::draw
