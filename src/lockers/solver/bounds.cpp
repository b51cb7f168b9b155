#include "lockers/solver/bounds.hpp"

#include <algorithm>

namespace sortes::lockers {

Bounds::Bounds(const Problem& problem, Budget& budget)
    : problem_(problem),
      budget_(budget),
      response_(problem, budget),
      pair_bounds_(problem.game().players - 1, PairBound(problem, budget)) {}

int Bounds::afresh(const Position& position, int target) {
  budget_.spend(problem_.layouts() / 8 + 1);
  int bound = position.affording(0).size();
  if (bound < target || position.is_complete()) {
    return bound;
  }
  const TableShape& shape = problem_.shape();
  int unfinished = 0;
  while (position.choices()[shape.first(unfinished + 1) - 1] != kUnchosen) {
    ++unfinished;
  }
  if (position.choices()[shape.first_of_last_move(unfinished)] == kUnchosen) {
    bound = std::min(bound, by_supply(position, unfinished));
  }
  if (bound >= target && unfinished > 0) {
    bound = std::min(bound, by_responses(position, unfinished, problem_.game().players, target));
  }
  if (const int entry = position.next_entry(); bound >= target && has_pair_bound(entry)) {
    PairBound& pair_bound = pair_bounds_[shape[entry].player];
    pair_bound.build(position);
    bound = std::min(bound, pair_bound.tighten(position, target));
  }
  return bound;
}

int Bounds::after_decision(const Position& position, int target) {
  if (problem_.is_between_stages(position.decided())) {
    return afresh(position, target);
  }
  const int entry = position.next_entry();
  const int player = problem_.shape()[entry].player;
  if (!has_pair_bound(entry)) {
    return by_responses(position, player, player + 1, target);
  }
  pair_bounds_[player].follow(position);
  return pair_bounds_[player].tighten(position, target);
}

// Whatever a player does, they succeed on tries/boxes of the layouts. At best, the successes of the
// players still to come go to the layouts that lack the fewest, and none is wasted.
int Bounds::by_supply(const Position& position, int first_unfinished) const {
  const Game& game = problem_.game();
  const int to_come = game.players - first_unfinished;
  int supply = to_come * game.tries * (problem_.layouts() / game.boxes);
  int wins = position.affording(to_come).size();
  for (int lacking = 1; lacking <= to_come; ++lacking) {
    const int layouts = position.affording(to_come - lacking).size() -
                        position.affording(to_come - lacking + 1).size();
    const int served = std::min(layouts, supply / lacking);
    wins += served;
    supply -= served * lacking;
  }
  return wins;
}

// Even if all the others succeed, each player loses some layouts that can afford no failure.
int Bounds::by_responses(const Position& position, int first_player, int end_player, int target) {
  critical_ = position.affording(0);
  critical_.subtract(position.affording(1));
  critical_list_.clear();
  critical_.for_each([this](LayoutId layout) { critical_list_.push_back(layout); });
  const int alive = position.affording(0).size();
  int bound = alive;
  for (int player = first_player; player < end_player && bound >= target; ++player) {
    bound = std::min(bound,
                     alive - response_.fewest_failures(player, position.choices(), critical_list_));
  }
  return bound;
}

bool Bounds::has_pair_bound(int entry) const {
  const TableShape& shape = problem_.shape();
  return shape.is_last_move(entry) && shape[entry].player + 1 < problem_.game().players;
}

}  // namespace sortes::lockers
