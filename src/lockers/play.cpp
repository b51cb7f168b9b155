#include "lockers/play.hpp"

namespace sortes::lockers {

Referee::Referee(const Game& game) : game_(game), turns_(game.players) {}

bool Referee::play_closed(Searcher& searcher, const Layout& layout) {
  bool won = true;
  for (int player = 0; player < game_.players; ++player) {
    won = take_closed_turn(player, searcher, layout) && won;
  }
  return won;
}

bool Referee::wins_closed(Searcher& searcher, const Layout& layout) {
  for (int player = 0; player < game_.players; ++player) {
    if (!take_closed_turn(player, searcher, layout)) return false;
  }
  return true;
}

bool Referee::play_open(Searcher& searcher, const Layout& layout) {
  is_showing_.assign(game_.boxes, 0);
  record_.clear();
  bool won = true;
  for (int player = 0; player < game_.players; ++player) {
    won = take_open_turn(player, searcher, layout) && won;
  }
  leftover_.clear();
  for (int box = 0; box < game_.boxes; ++box) open_if_closed(box, layout, leftover_);
  return won;
}

bool Referee::take_closed_turn(int player, Searcher& searcher, const Layout& layout) {
  Turn& turn = turns_[player];
  turn.opened.assign(1, searcher.first_box(player));
  while (layout[turn.opened.back()] != player &&
         static_cast<int>(turn.opened.size()) < game_.tries) {
    turn.opened.push_back(searcher.next_box(layout[turn.opened.back()]));
  }
  turn.succeeded = layout[turn.opened.back()] == player;
  return turn.succeeded;
}

bool Referee::take_open_turn(int player, Searcher& searcher, const Layout& layout) {
  Turn& turn = turns_[player];
  turn.opened.clear();
  int named = is_showing_[player] != 0 ? Searcher::kNoMove : searcher.first_box(player);
  while (named != Searcher::kNoMove) {
    open_if_closed(named, layout, turn.opened);
    named = layout[named] == player ? Searcher::kNoMove : searcher.next_box(layout[named]);
  }
  for (int box = 0; is_showing_[player] == 0; ++box) open_if_closed(box, layout, turn.opened);
  turn.succeeded = static_cast<int>(turn.opened.size()) <= game_.tries;
  return turn.succeeded;
}

void Referee::open_if_closed(int box, const Layout& layout, std::vector<int>& opened) {
  const int token = layout[box];
  if (is_showing_[token] != 0) return;
  is_showing_[token] = 1;
  opened.push_back(box);
  record_.push_back(token);
}

}  // namespace sortes::lockers
