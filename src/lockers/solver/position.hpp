#pragma once

#include <vector>

#include "lockers/solver/problem.hpp"

namespace sortes::lockers {

/// A strategy of which a first part of Problem::order() is decided, and the layouts that it can
/// still win.
class Position {
 public:
  explicit Position(const Problem& problem);

  void decide(int box);
  void undo();

  /// Makes `boxes` the decisions so far, keeping those that already agree.
  void go_to(const Choices& boxes);

  const Choices& choices() const { return choices_; }
  int decided() const { return decided_; }
  bool is_complete() const { return decided_ == problem_.shape().size(); }
  int next_entry() const { return problem_.order()[decided_]; }

  /// Boxes come into use in ascending order, so these are boxes 0 to boxes_in_use() - 1.
  int boxes_in_use() const { return levels_[decided_].boxes_in_use; }

  /// The boxes worth trying next. All that no entry has used yet are alike, so one stands for them.
  BoxSet candidates() const;

  /// The layouts on which the team can afford `failures` more; with 0, all that are not yet lost.
  const LayoutSet& affording(int failures) const;

 private:
  struct Level {
    int boxes_in_use = 0;
    std::vector<LayoutSet> affording;
  };

  void find_failures(int entry, int box);

  const Problem& problem_;
  Choices choices_;
  int decided_ = 0;
  std::vector<Level> levels_;  // One for each number of decisions, so that undoing is free.
  LayoutSet none_;
  LayoutSet failures_;
  LayoutSet lost_;
};

}  // namespace sortes::lockers
