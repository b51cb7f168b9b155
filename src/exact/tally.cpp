#include "exact/tally.hpp"

#include <algorithm>
#include <utility>

#include "exact/checked.hpp"

namespace sortes {
namespace {

// Clearing and scanning a slot costs far less than hashing and sorting a value.
constexpr double kDirectSlotsPerAddition = 16;
constexpr std::uint64_t kMostDirectSlots = 1 << 25;

}  // namespace

Tally::Tally(const Arithmetic& arithmetic)
    : arithmetic_(arithmetic), slots_(std::size_t{1} << (64 - hash_shift_)) {}

Tally::Tally(const Arithmetic& arithmetic, std::int64_t low, std::int64_t high, double additions)
    : arithmetic_(arithmetic), low_(low) {
  const std::uint64_t span = distance(low, high);
  direct_ =
      span < kMostDirectSlots && static_cast<double>(span) <= kDirectSlotsPerAddition * additions;
  slots_.resize(direct_ ? span + 1 : std::size_t{1} << (64 - hash_shift_));
}

Integer& Tally::insert(std::uint32_t& slot, std::int64_t value) {
  if (values_.size() >= arithmetic_.options().max_outcomes) {
    arithmetic_.require_outcomes(static_cast<double>(values_.size() + 1));
  }
  values_.push_back(value);
  slot = static_cast<std::uint32_t>(values_.size());
  if (!direct_ && 2 * values_.size() > slots_.size()) {
    slots_.assign(2 * slots_.size(), 0);
    --hash_shift_;
    for (std::uint32_t i = 0; i < values_.size(); ++i) slots_[find(values_[i])] = i + 1;
  }
  return weights_.emplace_back();
}

void Tally::scale(const Integer& factor) {
  for (Integer& weight : weights_) {
    arithmetic_.budget().spend(weight.words() * factor.words());
    weight *= factor;
  }
}

Distribution Tally::finish(Accuracy accuracy) && {
  if (!std::is_sorted(values_.begin(), values_.end())) {
    std::erase(slots_, 0);
    if (!direct_) {
      std::sort(slots_.begin(), slots_.end(),
                [&](std::uint32_t a, std::uint32_t b) { return values_[a - 1] < values_[b - 1]; });
    }
    std::vector<std::int64_t> values(slots_.size());
    std::vector<Integer> weights(slots_.size());
    for (std::size_t i = 0; i < slots_.size(); ++i) {
      values[i] = values_[slots_[i] - 1];
      weights[i].swap(weights_[slots_[i] - 1]);
    }
    values_ = std::move(values);
    weights_ = std::move(weights);
  }
  return {std::move(values_), std::move(weights_), accuracy};
}

}  // namespace sortes
