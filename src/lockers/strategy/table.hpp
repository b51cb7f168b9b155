#pragma once

#include <optional>
#include <vector>

#include "base/budget.hpp"
#include "exact/fraction.hpp"
#include "lockers/strategy/table_shape.hpp"

namespace sortes::lockers {

/// A team's whole strategy.
struct Table {
  TableShape shape;
  Choices choices;
};

/// Cycle-following, where token t names box `boxes[t]`. A player's first blank counts as the first
/// token that is nobody's, their second blank as the next, and so on.
Choices cycle_following(const TableShape& shape, const std::vector<int>& boxes);

/// The `boxes` with which cycle_following makes this table, if there are any.
std::optional<std::vector<int>> find_relabelling(const Table& table);

/// The same strategy with its boxes renamed in order of first use, first moves first.
Choices with_boxes_in_order(const TableShape& shape, Choices choices);

struct Score {
  int wins = 0;
  int layouts = 0;

  Fraction chance() const { return {wins, layouts}; }
};

/// Plays every layout, sharing nothing with the solver's bookkeeping. Throws if there are too many.
Score score_of(const TableShape& shape, const Choices& choices, Budget& budget);

}  // namespace sortes::lockers
