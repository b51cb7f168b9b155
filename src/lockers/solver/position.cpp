#include "lockers/solver/position.hpp"

#include <algorithm>

namespace sortes::lockers {

Position::Position(const Problem& problem)
    : problem_(problem),
      choices_(problem.shape().size(), kUnchosen),
      levels_(problem.shape().size() + 1),
      none_(problem.layouts()) {
  const Game& game = problem.game();
  levels_[0].affording.assign(game.players - game.needed + 1, problem.all_layouts());
}

void Position::decide(int box) {
  const int entry = next_entry();
  choices_[entry] = static_cast<std::uint8_t>(box);
  ++decided_;
  Level& level = levels_[decided_];
  level = levels_[decided_ - 1];
  level.boxes_in_use = std::max(level.boxes_in_use, box + 1);
  if (!problem_.shape().is_last_move(entry)) {
    return;
  }
  find_failures(entry, box);
  for (int spare = 0; spare < static_cast<int>(level.affording.size()); ++spare) {
    lost_ = failures_;
    lost_.subtract(affording(spare + 1));
    level.affording[spare].subtract(lost_);
  }
}

void Position::undo() {
  --decided_;
  choices_[next_entry()] = kUnchosen;
}

void Position::go_to(const Choices& boxes) {
  const int wanted = static_cast<int>(boxes.size());
  int agreed = 0;
  while (agreed < wanted && choices_[problem_.order()[agreed]] == boxes[agreed]) {
    ++agreed;
  }
  while (decided_ > agreed) {
    undo();
  }
  while (decided_ < wanted) {
    decide(boxes[decided_]);
  }
}

BoxSet Position::candidates() const {
  const int boxes = std::min(boxes_in_use() + 1, problem_.game().boxes);
  return (box_bit(boxes) - 1) & ~problem_.shape().opened(next_entry(), choices_);
}

const LayoutSet& Position::affording(int failures) const {
  const std::vector<LayoutSet>& sets = levels_[decided_].affording;
  return failures < static_cast<int>(sets.size()) ? sets[failures] : none_;
}

void Position::find_failures(int entry, int box) {
  const TableShape& shape = problem_.shape();
  failures_ = problem_.all_layouts();
  failures_.subtract(problem_.holding(box, shape[entry].player));
  for (; shape[entry].parent != TableShape::kNone; entry = shape[entry].parent) {
    failures_.intersect(problem_.holding(choices_[shape[entry].parent], shape[entry].token));
  }
}

}  // namespace sortes::lockers
