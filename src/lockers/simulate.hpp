#pragma once

#include <cstdint>

#include "base/budget.hpp"
#include "lockers/strategy/table.hpp"
#include "random/seed.hpp"

// Plays shuffled games. Each depends only on the seed and its own number, so neither the threads
// nor a division into batches changes the wins.

namespace sortes::lockers {

struct Batch {
  random::Seed seed;
  std::int64_t first_game = 0;
  std::int64_t games = 0;
  int threads = 1;
};

/// Throws unless a simulation can be run at this size.
void check_simulation(const Game& game, const Batch& batch, const Budget& budget);

/// Each returns the number of games won.
std::int64_t simulate_cycle_following(const Game& game, const Batch& batch, Budget& budget);
std::int64_t simulate_random_search(const Game& game, const Batch& batch, Budget& budget);
std::int64_t simulate_table(const Table& table, const Batch& batch, Budget& budget);

struct Interval {
  double low;
  double high;
};

inline constexpr double kConfidence = 0.95;

/// Wilson's score interval, which stays honest when there are few wins or none.
Interval confidence_interval(std::int64_t wins, std::int64_t games);

}  // namespace sortes::lockers
