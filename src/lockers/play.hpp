#pragma once

#include <cstdint>
#include <vector>

#include "lockers/bijection.hpp"
#include "lockers/game.hpp"
#include "lockers/strategy/searcher.hpp"

namespace sortes::lockers {

struct Turn {
  std::vector<int> opened;
  bool succeeded = false;
};

/// Plays games under either set of rules, and remembers the last one.
class Referee {
 public:
  explicit Referee(const Game& game);

  /// Boxes close again. Returns whether all players succeeded.
  bool play_closed(Searcher& searcher, const Layout& layout);
  /// The same answer sooner, by stopping at the first failure. The turns are left incomplete.
  bool wins_closed(Searcher& searcher, const Layout& layout);

  /// Boxes stay open. A player follows the strategy, passing over open boxes for free, and if it
  /// runs out takes the lowest closed box, until their token shows.
  bool play_open(Searcher& searcher, const Layout& layout);

  const std::vector<Turn>& turns() const { return turns_; }
  /// After the open game: its record, and the boxes that no player opened.
  const Record& record() const { return record_; }
  const std::vector<int>& leftover() const { return leftover_; }

 private:
  bool take_closed_turn(int player, Searcher& searcher, const Layout& layout);
  bool take_open_turn(int player, Searcher& searcher, const Layout& layout);
  void open_if_closed(int box, const Layout& layout, std::vector<int>& opened);

  Game game_;
  std::vector<Turn> turns_;
  std::vector<std::uint8_t> is_showing_;  // By token.
  Record record_;
  std::vector<int> leftover_;
};

}  // namespace sortes::lockers
