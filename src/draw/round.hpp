#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "draw/people.hpp"
#include "random/stream.hpp"

namespace sortes::draw {

/// All that a pick in a round depends on. Positions are among those present.
struct TurnRules {
  std::size_t names = 0;
  std::size_t count = 1;
  Group waiting;
  std::optional<Position> last;  ///< Who must not open a new round.
};

/// Picks among those waiting; once they run out, goes on into a new round among the others.
/// A released method of docs/receipts.md, so its steps cannot change.
Group pick_turns(const TurnRules& rules, random::Stream& stream);

/// Someone as a round remembers them: not by position, which changes as pupils join and leave.
struct Person {
  std::string name;
  std::uint32_t copy = 1;  ///< Which of several namesakes.
};

/// One thing that `undo` can take back: a pick, or a reset, which picks nobody.
struct RoundStep {
  std::vector<Person> picked;
  /// How many of those finished the old round before this step began a new one.
  std::optional<std::size_t> new_round_after;
};

/// Who has had a turn. It is kept as the recent steps, from which all else follows.
struct Round {
  std::int64_t number = 1;
  std::vector<RoundStep> steps;

  /// Those who have had a turn in the current round, in order.
  std::vector<Person> had_a_turn() const;

  /// The rules for the next pick from `present`, which are positions in `names`.
  TurnRules next_turn(const Names& names, const Group& present, std::size_t count) const;

  /// Records what pick_turns gave under those rules, as positions in `names`.
  void record(const Names& names, const Group& picked, const TurnRules& rules);

  void reset();

  bool can_undo() const;

  /// Takes back the last step and returns it.
  RoundStep undo();

  /// Whether the operations above could have produced this, so that stored state can be trusted.
  bool is_consistent() const;
};

}  // namespace sortes::draw
