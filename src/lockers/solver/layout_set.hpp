#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace sortes::lockers {

/// A layout's place in the Problem's list.
using LayoutId = std::uint16_t;

/// A set of layouts, one bit each.
class LayoutSet {
 public:
  LayoutSet() = default;
  explicit LayoutSet(int layouts) : words_((layouts + kWordBits - 1) / kWordBits) {}

  void insert(int layout) {
    words_[layout / kWordBits] |= std::uint64_t{1} << (layout % kWordBits);
  }

  bool contains(int layout) const {
    return ((words_[layout / kWordBits] >> (layout % kWordBits)) & 1U) != 0;
  }

  int size() const {
    int count = 0;
    for (const std::uint64_t word : words_) {
      count += std::popcount(word);
    }
    return count;
  }

  void intersect(const LayoutSet& other) {
    combine(other, [](std::uint64_t mine, std::uint64_t theirs) { return mine & theirs; });
  }
  void subtract(const LayoutSet& other) {
    combine(other, [](std::uint64_t mine, std::uint64_t theirs) { return mine & ~theirs; });
  }

  template <typename Visit>
  void for_each(Visit visit) const {
    for (std::size_t index = 0; index < words_.size(); ++index) {
      for (std::uint64_t word = words_[index]; word != 0; word &= word - 1) {
        visit(static_cast<LayoutId>(index * kWordBits + std::countr_zero(word)));
      }
    }
  }

 private:
  static constexpr int kWordBits = 64;

  template <typename Operation>
  void combine(const LayoutSet& other, Operation operation) {
    for (std::size_t index = 0; index < words_.size(); ++index) {
      words_[index] = operation(words_[index], other.words_[index]);
    }
  }

  std::vector<std::uint64_t> words_;
};

}  // namespace sortes::lockers
