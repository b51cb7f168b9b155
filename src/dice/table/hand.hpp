// A pool part of the way through its modifiers, as far as anything is known about it.
//
// Most modifiers change each die by itself, and leave a set of independent dice: one hand. Those
// that add dice, or that act on the dice a sort has picked, split the hand into several, each
// with its weight. No roll is ever listed unless a modifier needs to see it.
#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <tuple>
#include <vector>

#include "base/budget.hpp"
#include "exact/distribution.hpp"

namespace sortes::dice {

using DieId = std::uint32_t;

/// Gives equal dice one number, so that hands are cheap to compare and equal ones merge.
class DieTable {
 public:
  DieId intern(const Distribution& die);
  const Distribution& operator[](DieId id) const { return dice_[id]; }

 private:
  std::deque<Distribution> dice_;
  std::multimap<std::uint64_t, DieId> by_hash_;
};

/// So many independent dice that are alike.
struct Batch {
  /// What each of them shows now.
  DieId die = 0;
  /// What is thrown when one of them is rerolled or explodes.
  DieId source = 0;
  std::int64_t count = 0;

  friend bool operator<(const Batch& a, const Batch& b) {
    return std::tie(a.die, a.source, a.count) < std::tie(b.die, b.source, b.count);
  }
};

struct Hand {
  /// In order, with no two of a kind and none empty.
  std::vector<Batch> batches;
  /// The sum of dice whose part in the total is settled.
  std::int64_t settled = 0;

  void add(Batch batch);
  void add(const Hand& other);
  std::int64_t size() const;

  friend bool operator<(const Hand& a, const Hand& b) {
    return a.settled != b.settled ? a.settled < b.settled : a.batches < b.batches;
  }
};

/// Hands with their weights.
using Hands = std::map<Hand, Integer>;

/// Adds to the weight of a hand, unless `weight` is zero.
void add_weight(Hands& hands, Hand hand, const Integer& weight, Budget& budget);
Integer total_weight(const Hands& hands);

/// Every hand of one together with every hand of the other.
Hands join(const Hands& a, const Hands& b, Budget& budget);

/// Gathers cases that exclude one another, each of which is some hands.
class HandMixer {
 public:
  explicit HandMixer(Budget& budget) : budget_(budget) {}

  void add(const Integer& weight, const Hands& hands);
  Hands finish() const;

 private:
  Budget& budget_;
  /// Cases are brought to a common total only at the end.
  std::map<Integer, Hands> by_total_;
};

}  // namespace sortes::dice
