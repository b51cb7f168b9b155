#include "dice/merge/states.hpp"

#include <algorithm>
#include <bit>

#include "base/hash.hpp"

namespace sortes::dice {

Integer& StateTable::operator[](std::span<const std::uint64_t> key) {
  // One multiplication for each word, and none of them waits for another.
  std::uint64_t mixed = 0;
  for (const std::uint64_t word : key) mixed = std::rotl(mixed, 23) + mix_hash(0, word);
  const auto hash = static_cast<std::uint32_t>(mix_hash(mixed, 0) >> 16);

  std::size_t slot = hash & (slots_.size() - 1);
  for (; slots_[slot] != 0; slot = (slot + 1) & (slots_.size() - 1)) {
    State& state = states_[slots_[slot] - 1];
    if (state.hash == hash && state.length == key.size() &&
        std::equal(key.begin(), key.end(), &words_[state.start], std::equal_to<>())) {
      return state.weight;
    }
  }
  states_.push_back({words_.size(), static_cast<std::uint32_t>(key.size()), hash, 0});
  words_.insert(words_.end(), key.begin(), key.end());
  slots_[slot] = static_cast<std::uint32_t>(states_.size());
  if (2 * states_.size() > slots_.size()) grow();
  return states_.back().weight;
}

void StateTable::grow() {
  slots_.assign(4 * slots_.size(), 0);
  for (std::uint32_t state = 0; state < states_.size(); ++state) {
    std::size_t slot = states_[state].hash & (slots_.size() - 1);
    while (slots_[slot] != 0) slot = (slot + 1) & (slots_.size() - 1);
    slots_[slot] = state + 1;
  }
}

std::uint64_t ValueCodes::list(const Value& value) {
  const auto [entry, is_new] =
      codes_.try_emplace(value, std::uint64_t{listed_.size()} << kKindBits | kListed);
  if (is_new) {
    listed_.push_back(value);
    bytes_ += value.bytes();
  }
  return entry->second;
}

}  // namespace sortes::dice
