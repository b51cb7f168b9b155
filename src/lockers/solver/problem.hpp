#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "lockers/solver/layout_set.hpp"
#include "lockers/strategy/table_shape.hpp"

namespace sortes::lockers {

/// What the search looks up and never changes: every layout, and the order of its decisions.
class Problem {
 public:
  /// Throws when the game has too many layouts to list.
  explicit Problem(const Game& game);

  const Game& game() const { return shape_.game(); }
  const TableShape& shape() const { return shape_; }

  int layouts() const { return layouts_; }
  const LayoutSet& all_layouts() const { return all_; }

  /// The token in each box.
  std::span<const std::uint8_t> layout(int layout) const {
    return std::span(tokens_).subspan(static_cast<std::size_t>(layout) * game().boxes,
                                      game().boxes);
  }

  /// For each layout, the box that holds the player's token.
  const std::vector<std::uint8_t>& homes(int player) const { return homes_[player]; }

  /// The layouts that have `token` in `box`.
  const LayoutSet& holding(int box, int token) const {
    return holding_[box * game().distinct_tokens() + token];
  }

  /// The entries in the order of decision. A player's last moves wait until the next player's
  /// earlier moves are decided, because PairBound needs those.
  const std::vector<int>& order() const { return order_; }

  /// A stage is a run of decisions: one player's earlier moves, or one player's last moves.
  bool is_between_stages(int decided) const;

 private:
  void add_layout(int id, const std::vector<int>& layout);

  int layouts_;
  TableShape shape_;
  LayoutSet all_;
  std::vector<std::uint8_t> tokens_;
  std::vector<std::vector<std::uint8_t>> homes_;
  std::vector<LayoutSet> holding_;
  std::vector<int> order_;
};

}  // namespace sortes::lockers
