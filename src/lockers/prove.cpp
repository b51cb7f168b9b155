#include "lockers/prove.hpp"

#include <algorithm>

#include "base/diagnostic.hpp"
#include "lockers/limits.hpp"
#include "lockers/parallel.hpp"
#include "lockers/play.hpp"

namespace sortes::lockers {
namespace {

std::uint64_t steps_per_layout(const Game& game) { return game.boxes * game.boxes; }

// Whether cycle-following wins the closed game, for each layout by its rank.
std::vector<bool> find_cycle_wins(const Game& game, Budget& budget) {
  CycleSearcher searcher(identity(game.boxes));
  Referee referee(game);
  std::vector<bool> wins;
  Layout layout = first_layout(game);
  do {
    budget.spend(steps_per_layout(game));
    wins.push_back(referee.wins_closed(searcher, layout));
  } while (std::next_permutation(layout.begin(), layout.end()));
  return wins;
}

Tally play_every_layout(const Game& game, Searcher& searcher, std::vector<bool> unpaired_cycle_wins,
                        Budget& budget) {
  Referee referee(game);
  Tally tally;
  std::vector<bool> has_record(unpaired_cycle_wins.size());
  Layout image;
  Layout layout = first_layout(game);
  do {
    budget.spend(steps_per_layout(game));
    const bool won_closed = referee.wins_closed(searcher, layout);
    const bool won_open = referee.play_open(searcher, layout);
    tally.closed_wins += won_closed ? 1 : 0;
    tally.open_wins += won_open ? 1 : 0;
    tally.wins_of_both += won_closed && won_open ? 1 : 0;
    has_record[rank_of(referee.record())] = true;
    if (won_open) {
      read_as_cycles(referee.record(), image);
      const int partner = rank_of(image);
      tally.paired_wins += unpaired_cycle_wins[partner] ? 1 : 0;
      unpaired_cycle_wins[partner] = false;
    }
  } while (std::next_permutation(layout.begin(), layout.end()));
  tally.records = std::count(has_record.begin(), has_record.end(), true);
  return tally;
}

int choose_strategies(std::optional<std::int64_t> asked, int layouts) {
  if (!asked) {
    return std::clamp(kProofGames / layouts, kFewestDefaultStrategies, kMostDefaultStrategies);
  }
  if (*asked < 1) {
    throw bad_input("bad_size", tr("There must be at least 1 random strategy, not %1.", *asked));
  }
  if (*asked > kMaxProofStrategies) {
    throw over_limit("strategy_limit",
                     tr("The limit is %1 random strategies.", kMaxProofStrategies));
  }
  return static_cast<int>(*asked);
}

}  // namespace

bool ProofCheck::open_game_is_no_harder() const {
  return std::all_of(tallies.begin(), tallies.end(),
                     [](const Tally& tally) { return tally.wins_of_both == tally.closed_wins; });
}

bool ProofCheck::strategy_does_not_matter() const {
  return std::all_of(tallies.begin(), tallies.end(), [this](const Tally& tally) {
    return tally.records == layouts && tally.open_wins == tallies.front().open_wins;
  });
}

bool ProofCheck::wins_pair_off() const {
  return std::all_of(tallies.begin(), tallies.end(), [this](const Tally& tally) {
    return tally.paired_wins == tally.open_wins && tally.paired_wins == tallies.front().closed_wins;
  });
}

ProofCheck check_proof(const Game& game, std::optional<std::int64_t> strategies,
                       const random::Seed& seed, int threads, Budget& budget) {
  const int layouts = require_layouts_at_most(game, kMaxPlayedLayouts);
  const int tasks = 1 + choose_strategies(strategies, layouts);
  budget.require_steps(static_cast<double>(steps_per_layout(game)) * layouts * tasks / threads);

  const std::vector<bool> cycle_wins = find_cycle_wins(game, budget);
  const FastRandom generator(seed);
  ProofCheck check{layouts, std::vector<Tally>(tasks)};
  run_tasks(tasks, threads, budget, [&](int /*worker*/, TaskQueue& queue, Budget& own_budget) {
    while (const auto task = queue.take(own_budget)) {
      CycleSearcher cycle(identity(game.boxes));
      RandomSearcher random(game.boxes, generator.branch(*task));
      Searcher& searcher = *task == 0 ? static_cast<Searcher&>(cycle) : random;
      check.tallies[*task] = play_every_layout(game, searcher, cycle_wins, own_budget);
    }
  });
  return check;
}

}  // namespace sortes::lockers
