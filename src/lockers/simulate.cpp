#include "lockers/simulate.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <utility>
#include <vector>

#include "base/diagnostic.hpp"
#include "lockers/fast_random.hpp"
#include "lockers/layout.hpp"
#include "lockers/limits.hpp"
#include "lockers/parallel.hpp"

namespace sortes::lockers {
namespace {

using Tokens = std::vector<std::uint16_t>;

// All players on one cycle take the same walk, so each cycle is walked once. Spoils `layout`.
bool cycles_are_short(const Game& game, Tokens& layout) {
  constexpr std::uint16_t kWalked = 0xFFFF;
  static_assert(kMaxSimulatedBoxes < kWalked);
  int unwalked = game.boxes;
  for (int player = 0; player < game.players && unwalked > game.tries; ++player) {
    if (layout[player] == kWalked) continue;
    int length = 0;
    int box = player;
    do {
      if (++length > game.tries) return false;
      box = std::exchange(layout[box], kWalked);
    } while (box != player);
    unwalked -= length;
  }
  return true;
}

// Each player draws boxes without replacement. That moves the tokens about, which cannot matter to
// a later player who also chooses at random.
bool random_search_wins(const Game& game, Tokens& layout, FastRandom& generator) {
  for (int player = 0; player < game.players; ++player) {
    int opened = 0;
    do {
      if (opened == game.tries) return false;
      std::swap(layout[opened], layout[opened + generator.below(game.boxes - opened)]);
    } while (layout[opened++] != player);
  }
  return true;
}

template <class Wins>
std::int64_t count_wins(const Game& game, const Batch& batch, Budget& budget, Wins wins) {
  check_simulation(game, batch, budget);
  const std::int64_t games_per_task = kBoxesPerSimulationTask / game.boxes;
  const std::int64_t tasks = (batch.games + games_per_task - 1) / games_per_task;
  const FastRandom root(batch.seed);
  std::atomic<std::int64_t> total = 0;
  run_tasks(tasks, batch.threads, budget,
            [&](int /*worker*/, TaskQueue& queue, Budget& own_budget) {
              Tokens layout(game.boxes);
              while (const auto task = queue.take(own_budget)) {
                const std::int64_t begin = *task * games_per_task;
                const std::int64_t end = std::min(begin + games_per_task, batch.games);
                std::int64_t won = 0;
                for (std::int64_t index = begin; index < end; ++index) {
                  FastRandom generator = root.branch(batch.first_game + index);
                  deal(layout, generator);
                  won += wins(layout, generator) ? 1 : 0;
                }
                total += won;
                own_budget.spend((end - begin) * game.boxes);
              }
            });
  return total;
}

}  // namespace

void check_simulation(const Game& game, const Batch& batch, const Budget& budget) {
  require_boxes_at_most(game.boxes, kMaxSimulatedBoxes);
  if (batch.games < 1) {
    throw bad_input("bad_size", tr("There must be at least 1 game, not %1.", batch.games));
  }
  if (batch.games > kMaxSimulatedGames - batch.first_game) {
    throw over_limit("game_limit", tr("The limit is %1 games.", kMaxSimulatedGames));
  }
  budget.require_steps(static_cast<double>(batch.games) * game.boxes / batch.threads);
}

std::int64_t simulate_cycle_following(const Game& game, const Batch& batch, Budget& budget) {
  return count_wins(game, batch, budget, [game](Tokens& layout, FastRandom& /*generator*/) {
    return cycles_are_short(game, layout);
  });
}

std::int64_t simulate_random_search(const Game& game, const Batch& batch, Budget& budget) {
  return count_wins(game, batch, budget, [game](Tokens& layout, FastRandom& generator) {
    return random_search_wins(game, layout, generator);
  });
}

std::int64_t simulate_table(const Table& table, const Batch& batch, Budget& budget) {
  return count_wins(table.shape.game(), batch, budget,
                    [&table](Tokens& layout, FastRandom& /*generator*/) {
                      return team_wins(table.shape, table.choices, layout);
                    });
}

Interval confidence_interval(std::int64_t wins, std::int64_t games) {
  constexpr double kZ = 1.959963984540054;  // The normal quantile for kConfidence.
  const auto won = static_cast<double>(wins);
  const auto played = static_cast<double>(games);
  const double centre = won + kZ * kZ / 2;
  const double radius = kZ * std::sqrt(won * (played - won) / played + kZ * kZ / 4);
  const double scale = played + kZ * kZ;
  return {wins == 0 ? 0 : (centre - radius) / scale, wins == games ? 1 : (centre + radius) / scale};
}

}  // namespace sortes::lockers
