#pragma once

#include <cstdint>
#include <vector>

#include "lockers/game.hpp"

namespace sortes::lockers {

/// The box that each entry of a TableShape opens. Together they are a team's strategy.
using Choices = std::vector<std::uint8_t>;
inline constexpr std::uint8_t kUnchosen = 0xFF;

/// A set of boxes, one bit each.
using BoxSet = std::uint32_t;
constexpr BoxSet box_bit(int box) { return BoxSet{1} << box; }

/// The situations in which a player must choose a box: one entry for each player and each list of
/// tokens that the player can have seen without finding their own. Entries are numbered by player,
/// then by move, then by the tokens seen.
class TableShape {
 public:
  static constexpr int kNone = -1;

  struct Entry {
    int player = 0;
    int move = 0;        // How many boxes the player has opened so far.
    int parent = kNone;  // The entry of the move before.
    int token = kNone;   // What that move showed.
  };

  /// Throws when the table would be over the limits.
  explicit TableShape(const Game& game);

  const Game& game() const { return game_; }
  int size() const { return static_cast<int>(entries_.size()); }
  const Entry& operator[](int entry) const { return entries_[entry]; }

  /// A player's entries are [first(player), first(player + 1)); the last moves come at the end.
  int first(int player) const { return player * per_player_; }
  int first_of_last_move(int player) const { return first(player) + before_last_; }
  bool is_last_move(int entry) const { return entries_[entry].move + 1 == game_.tries; }

  /// The entry that follows once `entry` has shown `token`, or kNone.
  int after(int entry, int token) const { return after_[entry * tokens_ + token]; }

  /// The tokens seen on the way to an entry, in order.
  std::vector<int> seen(int entry) const;

  /// The boxes opened on the way to an entry.
  BoxSet opened(int entry, const Choices& choices) const;

 private:
  void add_entries_after(int entry);

  Game game_;
  int tokens_;
  int per_player_ = 0;
  int before_last_ = 0;
  std::vector<Entry> entries_;
  std::vector<int> after_;
};

/// Whether `player` finds their token. `layout` holds the token in each box.
template <typename Tokens>
bool succeeds(const TableShape& shape, const Choices& choices, int player, const Tokens& layout) {
  for (int entry = shape.first(player); entry != TableShape::kNone;) {
    const int token = layout[choices[entry]];
    if (token == player) {
      return true;
    }
    entry = shape.after(entry, token);
  }
  return false;
}

template <typename Tokens>
bool team_wins(const TableShape& shape, const Choices& choices, const Tokens& layout) {
  int spare = shape.game().players - shape.game().needed;
  for (int player = 0; player < shape.game().players && spare >= 0; ++player) {
    spare -= succeeds(shape, choices, player, layout) ? 0 : 1;
  }
  return spare >= 0;
}

}  // namespace sortes::lockers
