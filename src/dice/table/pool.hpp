#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "dice/table/hand.hpp"
#include "dice/table/reveal.hpp"
#include "dice/table/rule.hpp"
#include "exact/arithmetic.hpp"

namespace sortes::dice {

/// What the pools of one expression share.
struct PoolContext {
  const Arithmetic& arithmetic;
  std::optional<std::int64_t> explode_depth;
  DieTable dice;
};

/// All that a pool may be after some of its modifiers.
class TablePool {
 public:
  /// A pool of no dice.
  explicit TablePool(PoolContext& context) : context_(context) {}
  /// `count` dice that show `die`, and that are thrown again as `source`.
  TablePool(PoolContext& context, const Distribution& die, DieId source, const Distribution& count);

  /// Adds the dice that `member` keeps. This pool must not have kept or dropped yet.
  void add(TablePool member);
  /// Applies any rule but `cs` and `df`, which change no die.
  void apply(const Rule& rule);
  /// Forgets dice that cannot matter if `rule` is applied next, to this pool or to a larger one.
  void prepare_for(const Rule& rule);
  /// Replaces each kept die by what it becomes, and forgets the dropped ones.
  void reveal_as(const Revealed& become);

  const Hands& hands() const { return hands_; }
  /// Which dice of a hand are kept.
  Window window(const Hand& hand) const;
  /// That of the pool as a whole: the dice of its hands need not carry their own.
  Accuracy accuracy() const { return accuracy_; }

 private:
  /// What a rule makes of a batch, and the inaccuracy that it adds for each die.
  struct Change {
    Hands hands;
    Accuracy per_die;
  };

  Budget& budget() const { return context_.arithmetic.budget(); }
  void reveal_faces();
  bool has_one_source() const;
  Change change(const Batch& batch, const Rule& rule);

  PoolContext& context_;
  Hands hands_{{Hand{}, 1}};
  /// Rules that keep or drop, put off in the hope that a kernel can do them while it sums.
  std::vector<Rule> selection_;
  Accuracy accuracy_;
};

}  // namespace sortes::dice
