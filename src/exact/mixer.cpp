#include "exact/mixer.hpp"

#include <utility>

namespace sortes {
namespace {

// Enough for the results of any ordinary call, so that their common total is found only once.
constexpr std::uint64_t kMostWaitingBytes = 16 << 20;

}  // namespace

void Mixer::add(const Distribution& distribution, const Integer& weight) {
  if (distribution.empty()) {
    left_out_weight_ += weight;
    return;
  }
  const auto [entry, is_new] = waiting_index_.try_emplace(distribution, waiting_.size());
  if (!is_new) {
    waiting_[entry->second].second += weight;
    return;
  }
  waiting_.emplace_back(distribution, weight);
  waiting_bytes_ += distribution.bytes();
  if (waiting_bytes_ > kMostWaitingBytes) flush();
}

void Mixer::absorb(Mixer&& other) {
  const Distribution numbers = std::move(other.numbers_).finish();
  for (std::size_t i = 0; i < numbers.size(); ++i) numbers_[numbers.value(i)] += numbers.weight(i);
  for (const auto& [distribution, weight] : other.waiting_) add(distribution, weight);
  add(std::move(other.flushed_).finish(other.accuracy_), other.flushed_weight_);
  left_out_weight_ += other.left_out_weight_;
}

void Mixer::flush() {
  Integer scale = scale_;
  for (const auto& [distribution, weight] : waiting_) {
    arithmetic_.budget().spend(scale.words() * distribution.total().words());
    if (!(scale % distribution.total()).is_zero()) scale = lcm(scale, distribution.total());
  }
  if (scale != scale_) flushed_.scale(scale / scale_);
  scale_ = std::move(scale);

  for (const auto& [distribution, weight] : waiting_) {
    const Integer factor = scale_ / distribution.total() * weight;
    arithmetic_.budget().spend(distribution.size() *
                               (4 + factor.words() * distribution.total().words()));
    for (std::size_t i = 0; i < distribution.size(); ++i) {
      flushed_[distribution.value(i)].add_product(distribution.weight(i), factor);
    }
    flushed_weight_ += weight;
    if (accuracy_ != distribution.accuracy()) {
      accuracy_ = accuracy_ * ratio(flushed_weight_ - weight, flushed_weight_) +
                  distribution.accuracy() * ratio(weight, flushed_weight_);
    }
  }
  waiting_.clear();
  waiting_index_.clear();
  waiting_bytes_ = 0;
}

Distribution Mixer::finish(Accuracy accuracy) && {
  Distribution mixed = std::move(numbers_).finish();
  Integer kept_weight = mixed.total();
  if (!waiting_.empty() || !flushed_weight_.is_zero()) {
    if (!mixed.empty()) waiting_.emplace_back(mixed, kept_weight);
    flush();
    mixed = std::move(flushed_).finish();
    kept_weight = flushed_weight_;
  }
  // With no case left, whatever an explosion cut off is all that there could have been.
  if (mixed.empty()) return mixed.with_accuracy({.cut_off = accuracy.cut_off > 0 ? 1.0 : 0.0});

  // A condition that seldom holds magnifies any error in the weights.
  if (!left_out_weight_.is_zero()) {
    accuracy = accuracy * ratio(kept_weight + left_out_weight_, kept_weight);
  }
  mixed = mixed.with_accuracy(accuracy + accuracy_);
  return arithmetic_.settled(mixed.exact() ? mixed.reduced() : mixed);
}

}  // namespace sortes
