#include "draw/pick.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <unordered_map>

#include "base/diagnostic.hpp"
#include "draw/limits.hpp"
#include "draw/weights.hpp"
#include "random/shuffle.hpp"

namespace sortes::draw {
namespace {

/// Running totals that stay cheap to search as winners leave (Fenwick, 1994).
class WeightTree {
 public:
  explicit WeightTree(const std::vector<std::uint64_t>& weights) : sums_(weights.size() + 1) {
    for (std::size_t node = 1; node < sums_.size(); ++node) {
      sums_[node] += weights[node - 1];
      if (const std::size_t parent = node + lowest_bit(node); parent < sums_.size()) {
        sums_[parent] += sums_[node];
      }
    }
  }

  /// The first position whose running total exceeds `ticket`.
  Position holder_of(std::uint64_t ticket) const {
    std::size_t node = 0;
    for (std::size_t step = std::bit_floor(sums_.size()); step > 0; step /= 2) {
      if (node + step < sums_.size() && sums_[node + step] <= ticket) {
        node += step;
        ticket -= sums_[node];
      }
    }
    return static_cast<Position>(node);
  }

  void remove(Position position, std::uint64_t weight) {
    for (std::size_t node = position + 1; node < sums_.size(); node += lowest_bit(node)) {
      sums_[node] -= weight;
    }
  }

 private:
  static std::size_t lowest_bit(std::size_t node) { return node & (~node + 1); }

  std::vector<std::uint64_t> sums_;
};

void require_enough(const PickRules& rules, std::size_t available) {
  if (!rules.replace && rules.count > available) {
    throw bad_input(
        "too_few_names",
        tr("Cannot pick %1 without repeats: only %2 %{2:name is|names are} in the draw.",
           rules.count, available));
  }
}

Group pick_weighted(const PickRules& rules, random::Stream& stream, Budget& budget) {
  std::uint64_t total = total_weight(rules.weights);
  if (total == 0) throw bad_input("bad_weight", tr("Every weight is 0, so nobody can be picked."));
  const auto zeros = std::count(rules.weights.begin(), rules.weights.end(), std::uint64_t{0});
  require_enough(rules, rules.names - static_cast<std::size_t>(zeros));
  WeightTree tree(rules.weights);
  Group picked;
  while (picked.size() < rules.count) {
    budget.spend(kStepsPerItem);
    const Position winner = tree.holder_of(stream.below(total));
    picked.push_back(winner);
    if (!rules.replace) {
      tree.remove(winner, rules.weights[winner]);
      total -= rules.weights[winner];
    }
  }
  return picked;
}

/// The same steps as random::sample on 0 ... span, remembering only the places that were disturbed.
std::vector<std::uint64_t> draw_unique(const NumberRules& rules, random::Stream& stream,
                                       Budget& budget) {
  if (rules.count - 1 > rules.span) {
    throw bad_input(
        "too_few_numbers",
        tr("Cannot draw %1 without repeats: the range holds only %2 %{2:number|numbers}.",
           rules.count, rules.span + 1));
  }
  std::unordered_map<std::uint64_t, std::uint64_t> moved;
  const auto at = [&](std::uint64_t place) {
    const auto found = moved.find(place);
    return found == moved.end() ? place : found->second;
  };
  std::vector<std::uint64_t> numbers;
  for (std::uint64_t last = rules.span; numbers.size() < rules.count; --last) {
    budget.spend(kStepsPerItem);
    const std::uint64_t place = stream.up_to(last);
    numbers.push_back(at(place));
    moved.insert_or_assign(place, at(last));
  }
  return numbers;
}

}  // namespace

Group pick(const PickRules& rules, random::Stream& stream, Budget& budget) {
  require_names(rules.names);
  if (!rules.weights.empty()) return pick_weighted(rules, stream, budget);
  require_enough(rules, rules.names);
  if (!rules.replace) {
    Group pool = everyone(rules.names);
    return random::sample(pool, rules.count, stream);
  }
  Group picked(rules.count);
  for (Position& position : picked) position = static_cast<Position>(stream.below(rules.names));
  return picked;
}

Group shuffle(std::size_t names, random::Stream& stream) {
  require_names(names);
  Group order = everyone(names);
  random::shuffle(order, stream);
  return order;
}

std::vector<std::uint64_t> draw_numbers(const NumberRules& rules, random::Stream& stream,
                                        Budget& budget) {
  if (rules.unique) return draw_unique(rules, stream, budget);
  std::vector<std::uint64_t> numbers(rules.count);
  for (std::uint64_t& number : numbers) number = stream.up_to(rules.span);
  return numbers;
}

std::uint64_t checked_span(const Integer& low, const Integer& high) {
  constexpr std::int64_t kLeast = std::numeric_limits<std::int64_t>::min();
  constexpr std::uint64_t kMost = std::numeric_limits<std::uint64_t>::max();
  if (low < kLeast || low > kMost || high < kLeast || high > kMost || high - low > kMost) {
    throw bad_input("bad_range", tr("The range does not fit in 64 bits."))
        .hint(tr("It must lie between -2^63 and 2^64 - 1, and hold at most 2^64 numbers."));
  }
  if (low > high) {
    throw bad_input("bad_range",
                    tr("The range from %1 to %2 is empty.", low.to_string(), high.to_string()))
        .hint(tr("Give the lower number first."));
  }
  // Integer converts only to signed words, so the span goes through one that is 2^63 less.
  return static_cast<std::uint64_t>(*(high - low + kLeast).to_int64()) -
         static_cast<std::uint64_t>(kLeast);
}

void require_names(std::size_t names) {
  if (names == 0) throw bad_input("no_names", tr("There is nobody to draw from."));
}

std::size_t checked_count(std::int64_t count) {
  if (count < 1) {
    throw bad_input("bad_count", tr("A draw must give at least 1 result, not %1.", count));
  }
  if (count > static_cast<std::int64_t>(kMaxResults)) {
    throw over_limit("too_many_results", tr("A draw can give at most %1 results.", kMaxResults));
  }
  return static_cast<std::size_t>(count);
}

}  // namespace sortes::draw
