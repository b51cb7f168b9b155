#pragma once

#include <vector>

#include "base/budget.hpp"
#include "lockers/solver/best_response.hpp"
#include "lockers/solver/pair_bound.hpp"
#include "lockers/solver/position.hpp"

namespace sortes::lockers {

/// Upper bounds on the wins of every strategy that completes a position. Each only drops conditions
/// from the problem or rearranges its sum; none uses the open game or anything else of the theorem.
/// Both functions stop as soon as they are below `target`.
class Bounds {
 public:
  Bounds(const Problem& problem, Budget& budget);

  /// For any position.
  int afresh(const Position& position, int target);

  /// For a position one decision on from one that was bounded and not ruled out. Cheaper.
  int after_decision(const Position& position, int target);

 private:
  int by_supply(const Position& position, int first_unfinished) const;
  int by_responses(const Position& position, int first_player, int end_player, int target);
  bool has_pair_bound(int entry) const;

  const Problem& problem_;
  Budget& budget_;
  BestResponse response_;
  std::vector<PairBound> pair_bounds_;  // For each player but the last, with the next player.
  LayoutSet critical_;
  std::vector<LayoutId> critical_list_;
};

}  // namespace sortes::lockers
