#include "lockers/solver/problem.hpp"

#include <algorithm>
#include <limits>

#include "lockers/layout.hpp"
#include "lockers/limits.hpp"

namespace sortes::lockers {

static_assert(kMaxSolverLayouts <= std::numeric_limits<LayoutId>::max());

Problem::Problem(const Game& game)
    : layouts_(require_layouts_at_most(game, kMaxSolverLayouts)),
      shape_(game),
      all_(layouts_),
      homes_(game.players),
      holding_(static_cast<std::size_t>(game.boxes) * game.distinct_tokens(), all_) {
  Layout layout = first_layout(game);
  for (int id = 0; id < layouts_; ++id) {
    add_layout(id, layout);
    std::next_permutation(layout.begin(), layout.end());
  }

  const auto append = [this](int begin, int end) {
    for (int entry = begin; entry < end; ++entry) {
      order_.push_back(entry);
    }
  };
  for (int player = 0; player <= game.players; ++player) {
    if (player < game.players) {
      append(shape_.first(player), shape_.first_of_last_move(player));
    }
    if (player > 0) {
      append(shape_.first_of_last_move(player - 1), shape_.first(player));
    }
  }
}

void Problem::add_layout(int id, const std::vector<int>& layout) {
  all_.insert(id);
  for (int box = 0; box < game().boxes; ++box) {
    const int token = layout[box];
    tokens_.push_back(static_cast<std::uint8_t>(token));
    holding_[box * game().distinct_tokens() + token].insert(id);
    if (token < game().players) {
      homes_[token].push_back(static_cast<std::uint8_t>(box));
    }
  }
}

bool Problem::is_between_stages(int decided) const {
  if (decided == 0 || decided == shape_.size()) {
    return true;
  }
  const int last = order_[decided - 1];
  const int next = order_[decided];
  return shape_[last].player != shape_[next].player ||
         shape_.is_last_move(last) != shape_.is_last_move(next);
}

}  // namespace sortes::lockers
