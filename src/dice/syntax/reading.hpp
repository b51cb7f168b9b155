#pragma once

#include <string_view>

#include "base/text.hpp"
#include "dice/syntax/ast.hpp"

namespace sortes::dice {

/// The expression in words, so that its writer can see that it was read as meant. Calls and
/// sequences are quoted as they stand, and so is an expression too long to follow in words.
Text read_aloud(const Expression& expression, std::string_view source);

}  // namespace sortes::dice
