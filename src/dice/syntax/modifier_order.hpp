#pragma once

#include <string_view>

#include "dice/syntax/ast.hpp"

namespace sortes::dice {

/// Refuses, by name, the chains of modifiers that have no meaning or more than one. Doing so here
/// spares the two things that run table notation, odds and rolls, from agreeing on it.
void check_modifier_order(std::string_view source, const ModifiedDice& dice);

}  // namespace sortes::dice
