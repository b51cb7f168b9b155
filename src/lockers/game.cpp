#include "lockers/game.hpp"

#include <algorithm>

#include "base/diagnostic.hpp"
#include "lockers/limits.hpp"

namespace sortes::lockers {

Game make_game(const GameSpec& spec) {
  constexpr int kClassicBoxes = 100;
  const std::int64_t boxes = spec.boxes.value_or(kClassicBoxes);
  if (boxes < 1) throw bad_input("bad_size", tr("There must be at least 1 box, not %1.", boxes));
  require_boxes_at_most(boxes, kMaxBoxes);

  const std::int64_t players = spec.players.value_or(boxes);
  if (players < 1 || players > boxes) {
    throw bad_input("bad_size",
                    tr("The number of players must be from 1 to %1, not %2.", boxes, players))
        .hint(tr("Each player needs a box that holds their token."));
  }
  const std::int64_t tries = spec.tries.value_or(std::max<std::int64_t>(1, boxes / 2));
  if (tries < 1 || tries > boxes) {
    throw bad_input("bad_size",
                    tr("The number of tries must be from 1 to %1, not %2.", boxes, tries))
        .hint(tr("A player opens each box at most once."));
  }
  const std::int64_t needed = spec.needed.value_or(players);
  if (needed < 1 || needed > players) {
    throw bad_input("bad_size",
                    tr("The number of players who must succeed must be from 1 to %1, not %2.",
                       players, needed));
  }
  return {static_cast<int>(boxes), static_cast<int>(players), static_cast<int>(tries),
          static_cast<int>(needed), spec.blank};
}

void require_boxes_at_most(std::int64_t boxes, int most) {
  if (boxes > most) {
    throw over_limit(
        "box_limit",
        tr("The limit for this task is %1 %{1:box|boxes}, and there are %2.", most, boxes));
  }
}

}  // namespace sortes::lockers
