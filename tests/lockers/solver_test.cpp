#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <map>
#include <vector>

#include "lockers/fast_random.hpp"
#include "lockers/layout.hpp"
#include "lockers/odds.hpp"
#include "lockers/solver/bounds.hpp"
#include "lockers/solver/solve.hpp"

namespace sortes::lockers {
namespace {

testing::Message describe(const Game& game) {
  return testing::Message() << game.boxes << ',' << game.players << ',' << game.tries
                            << ", at least " << game.needed << (game.blank ? ", blank" : "");
}

// Tries every team's strategy, with no symmetry and no bound. The game must have at most 64
// layouts.
class BruteForce {
 public:
  explicit BruteForce(const Game& game)
      : shape_(game), choices_(shape_.size()), outcomes_(game.players) {
    for (int player = 0; player < game.players; ++player) list(player, shape_.first(player));
    combine(0, {~std::uint64_t{0}}, 0, 1);
  }

  int best = 0;
  std::int64_t strategies = 0;
  // Burnside's lemma: each strategy adds the renamings that leave it as it is.
  std::int64_t classes_times_renamings = 0;

 private:
  // The layouts on which at least 0, 1, ... players have succeeded.
  using Successes = std::array<std::uint64_t, 5>;

  void list(int player, int entry) {
    if (entry < shape_.first(player + 1)) {
      for (int box = 0; box < shape_.game().boxes; ++box) {
        choices_[entry] = box;
        if ((shape_.opened(entry, choices_) & box_bit(box)) == 0) list(player, entry + 1);
      }
      return;
    }
    std::uint64_t found = 0;
    Layout layout = first_layout(shape_.game());
    do {
      found = found * 2 + (succeeds(shape_, choices_, player, layout) ? 1 : 0);
    } while (std::next_permutation(layout.begin(), layout.end()));
    BoxSet used = 0;
    for (int own = shape_.first(player); own < entry; ++own) used |= box_bit(choices_[own]);
    ++outcomes_[player][{found, used}];
  }

  void combine(int player, const Successes& successes, BoxSet used, std::int64_t ways) {
    const Game& game = shape_.game();
    if (player == game.players) {
      const int wins = std::popcount(successes[game.needed]);
      if (wins < best) return;
      if (wins > best) strategies = classes_times_renamings = 0;
      best = wins;
      strategies += ways;
      classes_times_renamings += ways * *factorial(game.boxes - std::popcount(used)).to_int64();
      return;
    }
    for (const auto& [outcome, tables] : outcomes_[player]) {
      Successes next = successes;
      for (int count = 1; count <= game.needed; ++count) {
        next[count] |= successes[count - 1] & outcome.first;
      }
      combine(player + 1, next, used | outcome.second, ways * tables);
    }
  }

  TableShape shape_;
  Choices choices_;
  // For each player, how many tables succeed on these layouts and use these boxes.
  std::vector<std::map<std::pair<std::uint64_t, BoxSet>, int>> outcomes_;
};

TEST(Solver, FindsAndCountsWhatBruteForceDoes) {
  const std::vector<GameSpec> sizes = {
      {1, 1, 1},           {2, 2, 1},           {3, 2, 2},          {3, 3, 2}, {3, 3, 3},
      {4, 1, 2},           {4, 4, 1},           {4, 2, 2},          {4, 3, 2}, {4, 2, 3, {}, true},
      {5, 2, 2, {}, true}, {5, 1, 3, {}, true}, {6, 2, 2, {}, true}};
  Budget budget;
  for (GameSpec spec : sizes) {
    for (spec.needed = 1; spec.needed <= spec.players; ++*spec.needed) {
      const Game game = make_game(spec);
      SCOPED_TRACE(describe(game));
      const BruteForce expected(game);
      for (const bool start_well : {false, true}) {
        EXPECT_EQ(solve(game, {false, 1, start_well}, budget).score.wins, expected.best);
        const Solution solution = solve(game, {true, 2, start_well}, budget);
        EXPECT_TRUE(solution.is_proved());
        EXPECT_EQ(solution.score.wins, expected.best);
        EXPECT_EQ(solution.optima->strategies.to_int64(), expected.strategies);
        EXPECT_EQ((solution.optima->classes * factorial(game.boxes)).to_int64(),
                  expected.classes_times_renamings);
      }
    }
  }
}

TEST(Solver, RediscoversTheTheoremWithoutBeingToldOfCycles) {
  Budget budget;
  for (const GameSpec& spec : std::vector<GameSpec>{{4, 4, 3}, {5, 5, 2}, {5, 5, 3}, {6, 6, 2}}) {
    const Game game = make_game(spec);
    SCOPED_TRACE(describe(game));
    const Solution solution = solve(game, {.start_well = false}, budget);
    EXPECT_TRUE(solution.is_proved());
    EXPECT_TRUE(solution.score.chance() == cycle_chance(game, budget));
    EXPECT_TRUE(find_relabelling(solution.table).has_value());
  }
}

TEST(Solver, ReportsTheSameStrategyOnAnyNumberOfThreads) {
  Budget budget;
  const Game game = make_game({4, 4, 2, 3});
  const Choices alone = solve(game, {false, 1, false}, budget).table.choices;
  for (int threads = 2; threads <= 8; ++threads) {
    EXPECT_EQ(solve(game, {false, threads, false}, budget).table.choices, alone);
  }
}

TEST(Solver, KeepsItsBoundTrueWhereverItIsStopped) {
  constexpr int kBest = 13;
  bool was_stopped = false;
  for (std::uint64_t steps = 1; steps < 100'000'000; steps *= 3) {
    Budget budget({.steps = steps});
    const Solution solution = solve(make_game({4, 4, 2, 3}), {}, budget);
    EXPECT_LE(solution.score.wins, kBest);
    EXPECT_GE(solution.bound, kBest);
    was_stopped = was_stopped || !solution.is_proved();
  }
  EXPECT_TRUE(was_stopped);
}

// Cycle-following with some entries changed: near the optimum, where a bound has the least room.
Choices nearly_cycle_following(const TableShape& shape, int changes, FastRandom& generator) {
  Choices choices = cycle_following(shape, identity(shape.game().boxes));
  for (int entry = 0; entry < shape.size(); ++entry) {
    bool change = generator.below(shape.size()) < changes;
    while (change || (shape.opened(entry, choices) & box_bit(choices[entry])) != 0) {
      choices[entry] = generator.below(shape.game().boxes);
      change = false;
    }
  }
  return choices;
}

TEST(Bounds, NeverRuleOutAStrategyOnTheWayToIt) {
  const std::vector<GameSpec> specs = {{6, 6, 3},          {6, 2, 3},         {7, 7, 2},
                                       {5, 5, 4},          {5, 5, 3, 4},      {5, 4, 2, 2},
                                       {7, 3, 3, 2, true}, {6, 3, 3, 3, true}};
  FastRandom generator{random::Seed()};
  Budget budget;
  for (const GameSpec& spec : specs) {
    const Problem problem(make_game(spec));
    SCOPED_TRACE(describe(problem.game()));
    for (const int changes : {0, 1, 2, 3, 5, 10, 30, 1000}) {
      const Choices choices = nearly_cycle_following(problem.shape(), changes, generator);
      const int wins = score_of(problem.shape(), choices, budget).wins;
      Position position(problem);
      Bounds stepwise(problem, budget);
      Bounds fresh(problem, budget);
      ASSERT_GE(stepwise.afresh(position, wins), wins);
      for (const int entry : problem.order()) {
        position.decide(choices[entry]);
        ASSERT_GE(stepwise.after_decision(position, wins), wins);
        ASSERT_GE(fresh.afresh(position, wins + 1), wins);
      }
      EXPECT_EQ(position.affording(0).size(), wins);
    }
  }
}

}  // namespace
}  // namespace sortes::lockers
