#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "lockers/play.hpp"
#include "lockers/prove.hpp"
#include "lockers/simulate.hpp"

namespace sortes::lockers {
namespace {

TEST(Bijection, IsUndoneByItsInverseOnEveryLayout) {
  Layout layout = identity(6);
  Layout back;
  int rank = 0;
  do {
    read_as_cycles(record_of(layout), back);
    EXPECT_EQ(back, layout);
    EXPECT_EQ(rank_of(layout), rank++);
  } while (std::next_permutation(layout.begin(), layout.end()));
}

TEST(Referee, PassesOverOpenBoxesAndGoesOnWhenATableRunsOut) {
  const Game game = make_game({4, 2, 2});
  // Player 0 opens box 3 and then 2; player 1 opens box 2 and then 1.
  TableSearcher searcher({TableShape(game), {3, 2, 2, 2, 2, 1, 1, 1}});
  Referee referee(game);

  EXPECT_FALSE(referee.play_open(searcher, {0, 1, 2, 3}));
  EXPECT_EQ(referee.turns()[0].opened, std::vector({3, 2, 0}));
  EXPECT_EQ(referee.turns()[1].opened, std::vector({1}));

  EXPECT_TRUE(referee.play_open(searcher, {3, 2, 0, 1}));
  EXPECT_EQ(referee.record(), std::vector({1, 0, 3, 2}));
  EXPECT_EQ(referee.leftover(), std::vector({0, 1}));
  EXPECT_FALSE(referee.play_closed(searcher, {3, 2, 0, 1}));
}

TEST(RandomSearcher, IsOneFixedStrategyThatReactsToTokens) {
  RandomSearcher searcher(50, FastRandom(random::Seed()));
  const auto boxes_opened = [&](int first_token) {
    std::vector<int> boxes = {searcher.first_box(0), searcher.next_box(first_token)};
    for (int token = 3; boxes.size() < 50; ++token) boxes.push_back(searcher.next_box(token));
    return boxes;
  };
  const std::vector<int> boxes = boxes_opened(1);
  EXPECT_EQ(std::set(boxes.begin(), boxes.end()).size(), 50U);
  EXPECT_NE(boxes_opened(2), boxes);
  EXPECT_EQ(boxes_opened(1), boxes);
}

TEST(ProofCheck, NoticesEachPropertyFailing) {
  const Tally cycle{10, 10, 10, 24, 10};
  const auto check = [&](const Tally& other) { return ProofCheck{24, {cycle, other}}; };
  const ProofCheck sound = check({3, 10, 3, 24, 10});
  EXPECT_TRUE(sound.open_game_is_no_harder() && sound.strategy_does_not_matter() &&
              sound.wins_pair_off());
  EXPECT_FALSE(check({3, 10, 2, 24, 10}).open_game_is_no_harder());
  EXPECT_FALSE(check({3, 9, 3, 24, 9}).strategy_does_not_matter());
  EXPECT_FALSE(check({3, 10, 3, 23, 10}).strategy_does_not_matter());
  EXPECT_FALSE(check({3, 10, 3, 24, 9}).wins_pair_off());
}

// Six boxes use both a batch of four indices and single ones.
TEST(Deal, GivesEveryLayoutEquallyOften) {
  constexpr int kLayouts = 720;
  constexpr int kEach = 200;
  const FastRandom root{random::Seed()};
  std::vector<int> counts(kLayouts);
  Layout layout(6);
  for (int game = 0; game < kLayouts * kEach; ++game) {
    FastRandom generator = root.branch(game);
    deal(layout, generator);
    ++counts[rank_of(layout)];
  }
  double chi_squared = 0;
  for (const int count : counts) chi_squared += std::pow(count - kEach, 2) / kEach;
  EXPECT_NEAR(chi_squared, kLayouts - 1, 4 * std::sqrt(2.0 * (kLayouts - 1)));
}

TEST(ConfidenceInterval, EndsWhereTheResultIsJustSignificant) {
  const Interval interval = confidence_interval(81, 263);
  const auto deviations = [](double p) { return (81 - 263 * p) / std::sqrt(263 * p * (1 - p)); };
  EXPECT_NEAR(deviations(interval.low), 1.96, 1e-4);
  EXPECT_NEAR(deviations(interval.high), -1.96, 1e-4);
  EXPECT_EQ(confidence_interval(0, 20).low, 0);
  EXPECT_EQ(confidence_interval(29, 29).high, 1);
}

}  // namespace
}  // namespace sortes::lockers
