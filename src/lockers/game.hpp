#pragma once

#include <cstdint>
#include <optional>

namespace sortes::lockers {

/// The size and rules of one puzzle. Boxes, tokens and players count from 0 throughout this folder,
/// and from 1 in every message and request.
struct Game {
  int boxes = 0;
  int players = 0;
  int tries = 0;
  int needed = 0;      // How many players must succeed.
  bool blank = false;  // Tokens that belong to no player look alike.

  /// Whether this is the game that the theorem is about. A lone blank is as good as a number.
  bool is_standard() const { return needed == players && (!blank || boxes - players <= 1); }

  /// How many tokens can be told apart. Every blank is token `players`.
  int distinct_tokens() const { return blank && players < boxes ? players + 1 : boxes; }

  bool is_blank(int token) const { return blank && token >= players; }
};

/// A game as someone asked for it: unchecked, and with gaps.
struct GameSpec {
  std::optional<std::int64_t> boxes;
  std::optional<std::int64_t> players;
  std::optional<std::int64_t> tries;
  std::optional<std::int64_t> needed;
  bool blank = false;
};

/// Fills the gaps from the classic puzzle, and throws unless the sizes make a game.
Game make_game(const GameSpec& spec);

/// Throws when a task that can handle `most` boxes is given more.
void require_boxes_at_most(std::int64_t boxes, int most);

}  // namespace sortes::lockers
