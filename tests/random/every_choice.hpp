#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <vector>

#include "exact/fraction.hpp"

namespace sortes::testing {

/// A source of choices that, run after run, goes through every sequence of them.
class EveryChoice {
 public:
  std::uint64_t below(std::uint64_t bound) {
    if (depth_ == path_.size()) path_.push_back({0, bound});
    return path_[depth_++].value;
  }

  /// The chance of the run just made.
  Fraction chance() const {
    Integer sequences = 1;
    for (const Choice& choice : path_) sequences *= choice.bound;
    return {1, sequences};
  }

  /// Prepares the next run; false when there is none.
  bool advance() {
    depth_ = 0;
    while (!path_.empty() && ++path_.back().value == path_.back().bound) path_.pop_back();
    return !path_.empty();
  }

 private:
  struct Choice {
    std::uint64_t value;
    std::uint64_t bound;
  };

  std::vector<Choice> path_;
  std::size_t depth_ = 0;
};

/// The exact chance of each result of `draw(source)`.
template <class Draw>
auto exact_chances(Draw draw) {
  EveryChoice source;
  std::map<decltype(draw(source)), Fraction> chances;
  do {
    Fraction& chance = chances[draw(source)];
    chance = chance + source.chance();
  } while (source.advance());
  return chances;
}

template <class Result, class Weight>
bool all_equal(const std::map<Result, Weight>& weights) {
  for (const auto& entry : weights) {
    if (entry.second != weights.begin()->second) return false;
  }
  return true;
}

}  // namespace sortes::testing
