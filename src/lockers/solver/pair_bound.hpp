#pragma once

#include <cstdint>
#include <vector>

#include "base/budget.hpp"
#include "lockers/solver/position.hpp"

namespace sortes::lockers {

/// A bound on the wins when two players have only last moves left, and later players are taken to
/// succeed.
///
/// A layout then hangs on at most one entry of each player, so the wins are a constant, plus a term
/// for each entry, plus a term for each pair of entries. Moving weight between a pair's term and
/// its two entries' terms changes no strategy's total. Once no pair's term is positive, the
/// entries' maxima add up to a bound. The moves are those of MPLP++ (Tourani, Shekhovtsov, Rother
/// and Savchynskyy, 2018), made in integers so that nothing is lost to rounding.
class PairBound {
 public:
  PairBound(const Problem& problem, Budget& budget);

  /// Sets up the terms. The position's next entry must be a last move, and not the last player's.
  void build(const Position& position);

  /// Follows the position's latest decision, made in the stage that build() saw.
  void follow(const Position& position);

  /// Lowers the bound until it is below `target` or no longer likely to get there, and returns it.
  int tighten(const Position& position, int target);

 private:
  using Weight = std::int32_t;

  /// Two entries that share a layout. Entries are numbered from 0: the first player's undecided
  /// ones, and then the second player's.
  struct Pair {
    int first;
    int second;
  };

  struct Terms {
    Weight constant = 0;
    int first_live_pair = 0;
    std::vector<Weight> entries;  // `width_` for each entry.
    std::vector<Weight> pairs;    // `width_` squared for each pair.
  };

  /// The entry at which a player's fate on a layout will be settled, and the choice that succeeds.
  struct Need {
    int entry;
    int choice;
  };

  struct Joint {
    Need first;
    Need second;
    Weight weight;
  };

  Need need(const Position& position, int player, LayoutId layout) const;
  void add_layout(const Position& position, LayoutId layout);
  void gather_pairs();
  void shift_weights(Terms& terms) const;
  Weight total(const Terms& terms, int first_live_entry) const;

  const Problem& problem_;
  const TableShape& shape_;
  Budget& budget_;
  int width_;  // How many boxes a last move can choose from.
  int player_ = 0;
  int built_at_ = 0;
  int first_entry_ = 0;
  int first_count_ = 0;
  int second_count_ = 0;
  std::vector<Joint> joints_;
  std::vector<int> pair_index_;
  std::vector<Pair> pairs_;    // In ascending order of `first`.
  std::vector<Terms> levels_;  // One for each decision since build().
};

}  // namespace sortes::lockers
