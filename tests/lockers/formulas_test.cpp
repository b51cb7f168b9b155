#include <gtest/gtest.h>

#include <algorithm>
#include <vector>

#include "lockers/count.hpp"
#include "lockers/layout.hpp"
#include "lockers/odds.hpp"

namespace sortes::lockers {
namespace {

// counts[m][k][w]: the layouts on which exactly w of the first m players find their token in k
// tries.
using WinnerCounts = std::vector<std::vector<std::vector<int>>>;

WinnerCounts walk_every_layout(int boxes) {
  WinnerCounts counts(boxes + 1, std::vector(boxes + 1, std::vector<int>(boxes + 1)));
  Layout layout = identity(boxes);
  do {
    std::vector<int> winners(boxes + 1);
    for (int player = 0; player < boxes; ++player) {
      int steps = 1;
      for (int box = player; layout[box] != player; box = layout[box]) ++steps;
      for (int tries = 1; tries <= boxes; ++tries) {
        winners[tries] += steps <= tries ? 1 : 0;
        ++counts[player + 1][tries][winners[tries]];
      }
    }
  } while (std::next_permutation(layout.begin(), layout.end()));
  return counts;
}

TEST(Odds, MatchBruteForceForEverySizeUpToEightBoxes) {
  Budget budget;
  for (int boxes = 1; boxes <= 8; ++boxes) {
    const WinnerCounts counts = walk_every_layout(boxes);
    for (int players = 1; players <= boxes; ++players) {
      for (int tries = 1; tries <= boxes; ++tries) {
        SCOPED_TRACE(testing::Message() << boxes << ',' << players << ',' << tries);
        const Game game = make_game({boxes, players, tries});
        std::vector<Fraction> expected;
        for (int winners = 0; winners <= players; ++winners) {
          expected.emplace_back(counts[players][tries][winners], factorial(boxes));
        }
        EXPECT_EQ(cycle_chance(game, budget).to_string(), expected.back().to_string());
        EXPECT_TRUE(cycle_winners(game, budget) == expected);
      }
    }
  }
}

TEST(Odds, TheHarmonicSumAndTheRecurrencesAgreeOnLargerGames) {
  Budget budget;
  for (int players : {1, 17, 20, 21, 40, 41}) {
    for (int tries = 1; tries <= 41; ++tries) {
      const Game game = make_game({41, players, tries});
      EXPECT_TRUE(cycle_chance(game, budget) == cycle_winners(game, budget).back())
          << players << ',' << tries;
    }
  }
}

TEST(Odds, RandomSearchIsBinomial) {
  Budget budget;
  const Game game = make_game({6, 3, 2});
  EXPECT_EQ(random_chance(game).to_string(), "1/27");
  const std::vector<Fraction> expected = {{8, 27}, {12, 27}, {6, 27}, {1, 27}};
  EXPECT_TRUE(random_winners(game, budget) == expected);
}

// Multiplies out the choices at every list of tokens that a player can have seen.
Integer count_by_recursion(int boxes_left, int tries_left) {
  if (tries_left == 0) return 1;
  if (boxes_left == 1) return 1;
  return boxes_left * pow(count_by_recursion(boxes_left - 1, tries_left - 1), boxes_left - 1);
}

TEST(Count, LogarithmsGiveTheDigitsOfTheNumberItself) {
  Budget budget;
  const std::vector<GameSpec> specs = {{1, 1, 1},    {4, 2, 2},    {7, 7, 7},      {8, 8, 6},
                                       {9, 9, 9},    {30, 30, 3},  {101, 101, 2},  {1001, 3, 2},
                                       {1001, 4, 2}, {1001, 5, 2}, {1000, 1000, 1}};
  for (const GameSpec& spec : specs) {
    const Game game = make_game(spec);
    SCOPED_TRACE(testing::Message() << game.boxes << ',' << game.players << ',' << game.tries);
    const std::string digits =
        pow(count_by_recursion(game.boxes, game.tries), game.players).to_string();
    const HugeCount team = count_strategies(game, budget).team;
    EXPECT_EQ(team.digits.to_string(), std::to_string(digits.size()));
    EXPECT_EQ(team.leading, digits.substr(0, 10));
    EXPECT_EQ(team.value ? team.value->to_string() : "", digits.size() <= 10'000 ? digits : "");
  }
}

}  // namespace
}  // namespace sortes::lockers
