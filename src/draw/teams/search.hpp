#pragma once

#include <optional>
#include <vector>

#include "base/budget.hpp"
#include "draw/teams/conditions.hpp"
#include "random/stream.hpp"

namespace sortes::draw {

/// Each person's team in some valid split, or nothing if none was found within kSearchWork.
/// The result is decided by the stream, but not all valid splits are equally likely.
std::optional<std::vector<Position>> search_split(const Conditions& conditions,
                                                  random::Stream& stream, Budget& budget);

}  // namespace sortes::draw
