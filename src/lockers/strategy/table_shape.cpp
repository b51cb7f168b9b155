#include "lockers/strategy/table_shape.hpp"

#include <algorithm>

#include "base/diagnostic.hpp"
#include "lockers/limits.hpp"

namespace sortes::lockers {

TableShape::TableShape(const Game& game) : game_(game), tokens_(game.distinct_tokens()) {
  require_boxes_at_most(game.boxes, kMaxTableBoxes);
  for (int player = 0; player < game.players; ++player) {
    entries_.push_back({player, 0, kNone, kNone});
    for (int entry = first(player); entry < size(); ++entry) {
      add_entries_after(entry);
      if (player == 0 && size() * game.players > kMaxTableEntries) {
        throw over_limit("table_too_large",
                         tr("A strategy table is limited to %1 entries, and this game needs more.",
                            kMaxTableEntries))
            .hint(tr("Use fewer tries, boxes or players."));
      }
    }
    if (player == 0) {
      per_player_ = size();
    }
  }
  while (!is_last_move(before_last_)) {
    ++before_last_;
  }
}

void TableShape::add_entries_after(int entry) {
  after_.resize(after_.size() + tokens_, kNone);
  if (is_last_move(entry)) {
    return;
  }
  const Entry from = entries_[entry];
  const std::vector<int> before = seen(entry);
  for (int token = 0; token < tokens_; ++token) {
    const int copies = game_.is_blank(token) ? game_.boxes - game_.players : 1;
    if (token != from.player && std::count(before.begin(), before.end(), token) < copies) {
      after_[entry * tokens_ + token] = size();
      entries_.push_back({from.player, from.move + 1, entry, token});
    }
  }
}

std::vector<int> TableShape::seen(int entry) const {
  std::vector<int> tokens(entries_[entry].move);
  for (; entries_[entry].parent != kNone; entry = entries_[entry].parent) {
    tokens[entries_[entry].move - 1] = entries_[entry].token;
  }
  return tokens;
}

BoxSet TableShape::opened(int entry, const Choices& choices) const {
  BoxSet boxes = 0;
  for (int earlier = entries_[entry].parent; earlier != kNone; earlier = entries_[earlier].parent) {
    boxes |= box_bit(choices[earlier]);
  }
  return boxes;
}

}  // namespace sortes::lockers
