#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "base/budget.hpp"
#include "lockers/strategy/searcher.hpp"

// Checks the three steps of the proof by playing every layout. No formula is used.

namespace sortes::lockers {

/// What one strategy did on all layouts.
struct Tally {
  std::int64_t closed_wins = 0;
  std::int64_t open_wins = 0;
  std::int64_t wins_of_both = 0;
  std::int64_t records = 0;  // Different ones.
  /// Open wins that the bijection takes to a closed win of cycle-following that no other took.
  std::int64_t paired_wins = 0;
};

struct ProofCheck {
  std::int64_t layouts = 0;
  std::vector<Tally> tallies;  // Cycle-following's, and then each random strategy's.

  /// Every closed win is an open win.
  bool open_game_is_no_harder() const;
  /// Each strategy gives every record once, and wins the open game equally often.
  bool strategy_does_not_matter() const;
  /// Each strategy's open wins pair off with cycle-following's closed wins.
  bool wins_pair_off() const;
};

/// Without a number of random `strategies`, takes as many as a second or two allow.
ProofCheck check_proof(const Game& game, std::optional<std::int64_t> strategies,
                       const random::Seed& seed, int threads, Budget& budget);

}  // namespace sortes::lockers
