#include "dice/table/hand.hpp"

#include <algorithm>
#include <utility>

#include "exact/checked.hpp"

namespace sortes::dice {
namespace {

/// Finding a hand in a map costs about as much as this many multiplications of words.
constexpr std::uint64_t kStepsPerHand = 100;

}  // namespace

DieId DieTable::intern(const Distribution& die) {
  Distribution reduced = die.reduced();
  const std::uint64_t hash = reduced.hash();
  for (auto [entry, end] = by_hash_.equal_range(hash); entry != end; ++entry) {
    const Distribution& known = dice_[entry->second];
    if (known == reduced && known.accuracy() == reduced.accuracy()) return entry->second;
  }
  dice_.push_back(std::move(reduced));
  return by_hash_.emplace(hash, static_cast<DieId>(dice_.size() - 1))->second;
}

void Hand::add(Batch batch) {
  if (batch.count == 0) return;
  const auto place =
      std::lower_bound(batches.begin(), batches.end(), Batch{batch.die, batch.source, 0});
  if (place != batches.end() && place->die == batch.die && place->source == batch.source) {
    place->count = checked_add(place->count, batch.count);
  } else {
    batches.insert(place, batch);
  }
}

void Hand::add(const Hand& other) {
  for (const Batch& batch : other.batches) add(batch);
  settled = checked_add(settled, other.settled);
}

std::int64_t Hand::size() const {
  std::int64_t size = 0;
  for (const Batch& batch : batches) size = checked_add(size, batch.count);
  return size;
}

void add_weight(Hands& hands, Hand hand, const Integer& weight, Budget& budget) {
  budget.spend(kStepsPerHand + weight.words());
  if (!weight.is_zero()) hands[std::move(hand)] += weight;
}

Integer total_weight(const Hands& hands) {
  Integer total;
  for (const auto& [hand, weight] : hands) total += weight;
  return total;
}

Hands join(const Hands& a, const Hands& b, Budget& budget) {
  budget.require_steps(static_cast<double>(a.size()) * b.size() * kStepsPerHand);
  Hands joined;
  for (const auto& [first, first_weight] : a) {
    for (const auto& [second, second_weight] : b) {
      Hand hand = first;
      hand.add(second);
      add_weight(joined, std::move(hand), first_weight * second_weight, budget);
    }
  }
  return joined;
}

void HandMixer::add(const Integer& weight, const Hands& hands) {
  if (weight.is_zero()) return;
  Hands& gathered = by_total_[total_weight(hands)];
  for (const auto& [hand, share] : hands) add_weight(gathered, hand, weight * share, budget_);
}

Hands HandMixer::finish() const {
  Integer common = 1;
  for (const auto& [total, hands] : by_total_) common = lcm(common, total);
  Hands mixed;
  for (const auto& [total, hands] : by_total_) {
    const Integer scale = common / total;
    for (const auto& [hand, weight] : hands) add_weight(mixed, hand, weight * scale, budget_);
  }
  return mixed;
}

}  // namespace sortes::dice
