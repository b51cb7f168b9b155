#include "lockers/strategy/table.hpp"

#include <algorithm>

#include "lockers/layout.hpp"
#include "lockers/limits.hpp"

namespace sortes::lockers {

Choices cycle_following(const TableShape& shape, const std::vector<int>& boxes) {
  Choices choices;
  for (int entry = 0; entry < shape.size(); ++entry) {
    int token = shape[entry].move == 0 ? shape[entry].player : shape[entry].token;
    if (shape.game().is_blank(token)) {
      const std::vector<int> seen = shape.seen(entry);
      token += static_cast<int>(std::count(seen.begin(), seen.end(), token)) - 1;
    }
    choices.push_back(static_cast<std::uint8_t>(boxes[token]));
  }
  return choices;
}

std::optional<std::vector<int>> find_relabelling(const Table& table) {
  const int size = table.shape.game().boxes;
  std::vector<int> boxes = identity(size);
  const Choices tokens = cycle_following(table.shape, boxes);
  // Swapping keeps `boxes` a permutation, and settles every token if any permutation can.
  for (int entry = 0; entry < table.shape.size(); ++entry) {
    std::swap(boxes[tokens[entry]], *std::find(boxes.begin(), boxes.end(), table.choices[entry]));
  }
  if (cycle_following(table.shape, boxes) != table.choices) return std::nullopt;
  return boxes;
}

Choices with_boxes_in_order(const TableShape& shape, Choices choices) {
  Choices names(shape.game().boxes, kUnchosen);
  std::uint8_t named = 0;
  const auto name_of = [&](int box) {
    if (names[box] == kUnchosen) names[box] = named++;
    return names[box];
  };
  for (int player = 0; player < shape.game().players; ++player) {
    name_of(choices[shape.first(player)]);
  }
  for (std::uint8_t& box : choices) box = name_of(box);
  return choices;
}

Score score_of(const TableShape& shape, const Choices& choices, Budget& budget) {
  const Game& game = shape.game();
  Score score{0, require_layouts_at_most(game, kMaxPlayedLayouts)};
  Layout layout = first_layout(game);
  do {
    budget.spend(game.players * game.tries);
    score.wins += team_wins(shape, choices, layout) ? 1 : 0;
  } while (std::next_permutation(layout.begin(), layout.end()));
  return score;
}

}  // namespace sortes::lockers
