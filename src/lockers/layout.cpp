#include "lockers/layout.hpp"

#include <algorithm>
#include <numeric>

#include "base/diagnostic.hpp"
#include "lockers/limits.hpp"

namespace sortes::lockers {
namespace {

// Stops counting once it is over `most`.
std::int64_t count_layouts(const Game& game, int most) {
  const int numbered = game.blank ? game.players : game.boxes;
  std::int64_t layouts = 1;
  for (int token = 0; token < numbered && layouts <= most; ++token) layouts *= game.boxes - token;
  return layouts;
}

}  // namespace

std::vector<int> read_permutation(std::span<const std::int64_t> numbers) {
  const auto size = static_cast<std::int64_t>(numbers.size());
  if (size == 0) throw bad_input("bad_permutation", tr("The list is empty."));
  require_boxes_at_most(size, kMaxBoxes);
  const Text hint = tr("List each number from 1 to %1 once.", size);
  std::vector<bool> listed(size);
  std::vector<int> permutation;
  for (const std::int64_t number : numbers) {
    if (number < 1 || number > size) {
      throw bad_input("bad_permutation",
                      tr("%1 does not belong in a list of %2 %{2:number|numbers}.", number, size))
          .hint(hint);
    }
    if (listed[number - 1]) {
      throw bad_input("bad_permutation", tr("%1 is in the list twice.", number)).hint(hint);
    }
    listed[number - 1] = true;
    permutation.push_back(static_cast<int>(number - 1));
  }
  return permutation;
}

std::vector<int> identity(int size) {
  std::vector<int> numbers(size);
  std::iota(numbers.begin(), numbers.end(), 0);
  return numbers;
}

Layout first_layout(const Game& game) {
  Layout layout = identity(game.boxes);
  if (game.blank) std::fill(layout.begin() + game.players, layout.end(), game.players);
  return layout;
}

bool has_layouts_at_most(const Game& game, int most) { return count_layouts(game, most) <= most; }

int require_layouts_at_most(const Game& game, int most) {
  if (!has_layouts_at_most(game, most)) {
    int boxes = 1;
    while (has_layouts_at_most({.boxes = boxes + 1}, most)) ++boxes;
    throw over_limit("layout_limit",
                     tr("This task goes through every layout, and its limit is %1 layouts, which "
                        "is %2 %{2:box|boxes} with numbered tokens.",
                        most, boxes))
        .hint(tr("Use fewer boxes."));
  }
  return static_cast<int>(count_layouts(game, most));
}

int rank_of(std::span<const int> permutation) {
  // Hexadecimal digit t says how many of the members still to come are below t.
  std::uint64_t below = 0xFEDCBA9876543210;
  constexpr std::uint64_t kAllAboveFirst = 0x1111111111111110;
  int left = static_cast<int>(permutation.size());
  int rank = 0;
  for (const int member : permutation) {
    rank = rank * left-- + static_cast<int>((below >> (4 * member)) & 0xF);
    below -= kAllAboveFirst << (4 * member);
  }
  return rank;
}

}  // namespace sortes::lockers
