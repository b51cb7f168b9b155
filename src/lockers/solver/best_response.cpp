#include "lockers/solver/best_response.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "lockers/limits.hpp"

namespace sortes::lockers {

BestResponse::BestResponse(const Problem& problem, Budget& budget)
    : problem_(problem), shape_(problem.shape()), budget_(budget), splits_(problem.game().tries) {
  const std::size_t tokens = problem.game().distinct_tokens();
  for (Split& split : splits_) {
    split.layouts.resize(tokens * problem.layouts());
    split.sizes.resize(tokens);
  }
}

int BestResponse::fewest_failures(int player, const Choices& choices, Layouts layouts) {
  return failures_from(shape_.first(player), choices, 0, layouts);
}

void BestResponse::respond(int player, Choices& choices, Layouts layouts, int preferred_box) {
  std::fill(choices.begin() + shape_.first(player), choices.begin() + shape_.first(player + 1),
            kUnchosen);
  choose(shape_.first(player), choices, layouts, preferred_box);
}

int BestResponse::failures_from(int entry, const Choices& choices, BoxSet opened, Layouts layouts) {
  const bool is_chosen = choices[entry] != kUnchosen;
  if (layouts.empty() || (is_chosen && shape_.is_last_move(entry))) {
    return 0;
  }
  if (is_chosen) {
    return failures_opening(choices[entry], entry, choices, opened, layouts);
  }
  const int boxes = problem_.game().boxes;
  if (shape_.is_last_move(entry)) {
    const std::vector<std::uint8_t>& homes = problem_.homes(shape_[entry].player);
    std::array<int, kMaxTableBoxes> found{};
    for (const LayoutId layout : layouts) {
      ++found[homes[layout]];
    }
    return static_cast<int>(layouts.size()) -
           *std::max_element(found.begin(), found.begin() + boxes);
  }
  int fewest = std::numeric_limits<int>::max();
  for (int box = 0; box < boxes && fewest > 0; ++box) {
    if ((opened & box_bit(box)) == 0) {
      fewest = std::min(fewest, failures_opening(box, entry, choices, opened, layouts));
    }
  }
  return fewest;
}

int BestResponse::failures_opening(int box, int entry, const Choices& choices, BoxSet opened,
                                   Layouts layouts) {
  const int move = shape_[entry].move;
  split(move, box, layouts);
  if (shape_.is_last_move(entry)) {
    return static_cast<int>(layouts.size() - part(move, shape_[entry].player).size());
  }
  int failures = 0;
  for (int token = 0; token < problem_.game().distinct_tokens(); ++token) {
    if (const int next = shape_.after(entry, token); next != TableShape::kNone) {
      failures += failures_from(next, choices, opened | box_bit(box), part(move, token));
    }
  }
  return failures;
}

void BestResponse::choose(int entry, Choices& choices, Layouts layouts, int preferred_box) {
  const int boxes = problem_.game().boxes;
  const BoxSet opened = shape_.opened(entry, choices);
  int fewest = std::numeric_limits<int>::max();
  int best_box = 0;
  for (int offset = 0; offset < boxes; ++offset) {
    const int box = (preferred_box + offset) % boxes;
    if ((opened & box_bit(box)) != 0) {
      continue;
    }
    if (const int failures = failures_opening(box, entry, choices, opened, layouts);
        failures < fewest) {
      fewest = failures;
      best_box = box;
    }
  }
  choices[entry] = static_cast<std::uint8_t>(best_box);
  const int move = shape_[entry].move;
  split(move, best_box, layouts);
  for (int token = 0; token < problem_.game().distinct_tokens(); ++token) {
    if (const int next = shape_.after(entry, token); next != TableShape::kNone) {
      choose(next, choices, part(move, token), preferred_box);
    }
  }
}

void BestResponse::split(int move, int box, Layouts layouts) {
  budget_.spend(layouts.size() + 1);
  Split& split = splits_[move];
  std::fill(split.sizes.begin(), split.sizes.end(), 0);
  const int capacity = problem_.layouts();
  for (const LayoutId layout : layouts) {
    const int token = problem_.layout(layout)[box];
    split.layouts[token * capacity + split.sizes[token]++] = layout;
  }
}

BestResponse::Layouts BestResponse::part(int move, int token) const {
  const Split& split = splits_[move];
  return Layouts(split.layouts)
      .subspan(static_cast<std::size_t>(token) * problem_.layouts(), split.sizes[token]);
}

}  // namespace sortes::lockers
