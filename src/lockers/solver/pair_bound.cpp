#include "lockers/solver/pair_bound.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <limits>
#include <utility>

#include "lockers/limits.hpp"

namespace sortes::lockers {
namespace {

constexpr int kSettled = -1;

// Pools a pair's term with its entries' terms, and hands all it can back to the entries, half each.
// The width is a template parameter because unrolling makes this, the solver's hottest code,
// several times faster.
template <int Width>
void shift(std::int32_t* first, std::int32_t* second, std::int32_t* pair) {
  constexpr std::int32_t kLowest = std::numeric_limits<std::int32_t>::min();
  std::array<std::array<std::int32_t, Width>, Width> pooled;
  std::array<std::int32_t, Width> to_second;
  to_second.fill(kLowest);
  for (int row = 0; row < Width; ++row) {
    std::int32_t most = kLowest;
    for (int column = 0; column < Width; ++column) {
      pooled[row][column] = first[row] + second[column] + pair[row * Width + column];
      most = std::max(most, pooled[row][column]);
    }
    for (int column = 0; column < Width; ++column) {
      to_second[column] = std::max(to_second[column], pooled[row][column] - (most >> 1));
    }
  }
  for (int row = 0; row < Width; ++row) {
    std::int32_t to_first = kLowest;
    for (int column = 0; column < Width; ++column) {
      pooled[row][column] -= to_second[column];
      to_first = std::max(to_first, pooled[row][column]);
    }
    for (int column = 0; column < Width; ++column) {
      pair[row * Width + column] = pooled[row][column] - to_first;
    }
    first[row] = to_first;
  }
  std::copy(to_second.begin(), to_second.end(), second);
}

template <int... Indices>
constexpr auto shifts_by_width(std::integer_sequence<int, Indices...> /*indices*/) {
  return std::array{&shift<Indices + 1>...};
}

constexpr auto kShifts = shifts_by_width(std::make_integer_sequence<int, kMaxTableBoxes>());

}  // namespace

PairBound::PairBound(const Problem& problem, Budget& budget)
    : problem_(problem),
      shape_(problem.shape()),
      budget_(budget),
      width_(problem.game().boxes - problem.game().tries + 1),
      second_count_(shape_.first(1) - shape_.first_of_last_move(0)),
      levels_(second_count_ + 1) {}

void PairBound::build(const Position& position) {
  built_at_ = position.decided();
  first_entry_ = position.next_entry();
  player_ = shape_[first_entry_].player;
  first_count_ = shape_.first(player_ + 1) - first_entry_;

  Terms& terms = levels_[0];
  terms.constant = 0;
  terms.entries.assign(static_cast<std::size_t>(first_count_ + second_count_) * width_, 0);
  joints_.clear();
  position.affording(0).for_each([&](LayoutId layout) { add_layout(position, layout); });
  gather_pairs();
  budget_.spend(problem_.layouts());
  shift_weights(terms);
}

PairBound::Need PairBound::need(const Position& position, int player, LayoutId layout) const {
  const int home = problem_.homes(player)[layout];
  int entry = shape_.first(player);
  int choice = home;
  while (entry < shape_.first_of_last_move(player)) {
    const int box = position.choices()[entry];
    if (box == home) {
      return {kSettled, 0};
    }
    choice -= box < home ? 1 : 0;
    entry = shape_.after(entry, problem_.layout(layout)[box]);
  }
  if (entry < first_entry_) {
    return {kSettled, 0};
  }
  return {player == player_ ? entry - first_entry_
                            : first_count_ + entry - shape_.first_of_last_move(player),
          choice};
}

void PairBound::add_layout(const Position& position, LayoutId layout) {
  Terms& terms = levels_[0];
  const Need first = need(position, player_, layout);
  const Need second = need(position, player_ + 1, layout);
  const int at_risk = (first.entry != kSettled ? 1 : 0) + (second.entry != kSettled ? 1 : 0);
  if (position.affording(at_risk).contains(layout)) {
    terms.constant += kWinWeight;
    return;
  }
  if (at_risk == 2) {
    if (!position.affording(1).contains(layout)) {
      joints_.push_back({first, second, kWinWeight});
      return;
    }
    // Either success is enough: count each below, less the case of both.
    joints_.push_back({first, second, -kWinWeight});
  }
  for (const Need& one : {first, second}) {
    if (one.entry != kSettled) {
      terms.entries[one.entry * width_ + one.choice] += kWinWeight;
    }
  }
}

void PairBound::gather_pairs() {
  const auto index_of = [this](int first, int second) -> int& {
    return pair_index_[first * second_count_ + second - first_count_];
  };
  pair_index_.assign(static_cast<std::size_t>(first_count_) * second_count_, 0);
  for (const Joint& joint : joints_) {
    index_of(joint.first.entry, joint.second.entry) = 1;
  }
  pairs_.clear();
  for (int first = 0; first < first_count_; ++first) {
    for (int second = first_count_; second < first_count_ + second_count_; ++second) {
      if (int& index = index_of(first, second); index != 0) {
        index = static_cast<int>(pairs_.size());
        pairs_.push_back({first, second});
      }
    }
  }
  Terms& terms = levels_[0];
  terms.first_live_pair = 0;
  terms.pairs.assign(pairs_.size() * width_ * width_, 0);
  for (const Joint& joint : joints_) {
    const int pair = index_of(joint.first.entry, joint.second.entry);
    terms.pairs[(pair * width_ + joint.first.choice) * width_ + joint.second.choice] +=
        joint.weight;
  }
}

void PairBound::follow(const Position& position) {
  const int level = position.decided() - built_at_;
  const int decided = level - 1;
  const int box = position.choices()[first_entry_ + decided];
  const BoxSet opened = shape_.opened(first_entry_ + decided, position.choices());
  const int choice = box - std::popcount(opened & (box_bit(box) - 1));

  Terms& terms = levels_[level];
  terms = levels_[level - 1];
  terms.constant += terms.entries[decided * width_ + choice];
  int& pair = terms.first_live_pair;
  for (; pair < static_cast<int>(pairs_.size()) && pairs_[pair].first == decided; ++pair) {
    for (int column = 0; column < width_; ++column) {
      terms.entries[pairs_[pair].second * width_ + column] +=
          terms.pairs[(pair * width_ + choice) * width_ + column];
    }
  }
}

int PairBound::tighten(const Position& position, int target) {
  const int level = position.decided() - built_at_;
  Terms& terms = levels_[level];
  const Weight goal = target * kWinWeight;
  Weight bound = total(terms, level);
  while (bound >= goal) {
    shift_weights(terms);
    const Weight before = std::exchange(bound, total(terms, level));
    if (std::int64_t{before - bound} * kShiftPatience <= bound - goal) {
      break;
    }
  }
  return bound / kWinWeight;
}

void PairBound::shift_weights(Terms& terms) const {
  const auto shift_pair = kShifts[width_ - 1];
  const std::size_t width = width_;
  for (std::size_t pair = terms.first_live_pair; pair < pairs_.size(); ++pair) {
    shift_pair(&terms.entries[pairs_[pair].first * width],
               &terms.entries[pairs_[pair].second * width], &terms.pairs[pair * width * width]);
  }
  budget_.spend(terms.pairs.size() + 1);
}

PairBound::Weight PairBound::total(const Terms& terms, int first_live_entry) const {
  Weight sum = terms.constant;
  for (auto term = terms.entries.begin() + std::ptrdiff_t{first_live_entry} * width_;
       term != terms.entries.end(); term += width_) {
    sum += *std::max_element(term, term + width_);
  }
  return sum;
}

}  // namespace sortes::lockers
