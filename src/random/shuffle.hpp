#pragma once

#include <cstddef>
#include <utility>
#include <vector>

namespace sortes::random {

/// The first `count` steps of Durstenfeld's shuffle. Afterwards the last item is the first one
/// drawn, the item before it the second, and so on. `source.below(n)` gives the choices.
template <class Items, class Source>
void shuffle_tail(Items& items, std::size_t count, Source& source) {
  const std::size_t size = items.size();
  for (std::size_t left = size; left > size - count; --left) {
    std::swap(items[left - 1], items[static_cast<std::size_t>(source.below(left))]);
  }
}

/// Fisher-Yates in Durstenfeld's form, from the end. Unlike std::shuffle, it is the same
/// everywhere.
template <class Items, class Source>
void shuffle(Items& items, Source& source) {
  shuffle_tail(items, items.size(), source);
}

/// Draws `count` of the items without replacement, in the order drawn. Reorders `items`.
template <class Item, class Source>
std::vector<Item> sample(std::vector<Item>& items, std::size_t count, Source& source) {
  shuffle_tail(items, count, source);
  return {items.rbegin(), items.rbegin() + static_cast<std::ptrdiff_t>(count)};
}

}  // namespace sortes::random
