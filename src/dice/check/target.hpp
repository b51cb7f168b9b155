#pragma once

#include <string_view>

#include "exact/fraction.hpp"

namespace sortes::dice::check {

/// Reads a chance as people type it, exactly: "90%", "99.5 %", "99,5%", "0.9" or "2/3".
/// Throws a Diagnostic for anything else, and for a chance above 1.
Fraction parse_target(std::string_view typed);

}  // namespace sortes::dice::check
