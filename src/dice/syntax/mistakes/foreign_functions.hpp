#pragma once

#include <optional>
#include <string_view>

#include "base/text.hpp"

namespace sortes::dice {

/// What to write in place of a function that people know from elsewhere, such as `max` or `sum`.
std::optional<Text> advice_for_foreign_function(std::string_view word);

}  // namespace sortes::dice
