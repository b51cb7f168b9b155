#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "lockers/game.hpp"

namespace sortes::lockers {

/// The token in each box.
using Layout = std::vector<int>;

/// Turns a list that counts from 1 into one that counts from 0. Throws unless it holds each of
/// 1 to its length once.
std::vector<int> read_permutation(std::span<const std::int64_t> numbers);

/// 0, 1, ... size - 1.
std::vector<int> identity(int size);

/// The least layout, from which std::next_permutation reaches each of the others once.
Layout first_layout(const Game& game);

/// Whether the game has no more than `most` layouts that can be told apart.
bool has_layouts_at_most(const Game& game, int most);

/// The number of those layouts. Throws if it is over `most`.
int require_layouts_at_most(const Game& game, int most);

/// A permutation's place in ascending order. It must have no more than 12 members.
int rank_of(std::span<const int> permutation);

}  // namespace sortes::lockers
