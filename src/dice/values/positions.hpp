#pragma once

#include "dice/values/runtime.hpp"

namespace sortes::dice {

/// `#X`: the dice in a pool, the elements of a sequence, or the digits of a number.
std::int64_t length_of(const Value& value);

/// `P@X`
Value at_positions(const Value& positions, const Value& source, const Runtime& runtime);

}  // namespace sortes::dice
