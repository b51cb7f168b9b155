#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "cli/io/terminal.hpp"

// Ways to fit text into a terminal's width.

namespace sortes::cli {

/// Made printable. Text wider than `columns` loses its middle, as names often differ at the end.
std::string without_middle(std::string_view text, std::size_t columns);

/// On a terminal, breaks an unpainted line between words. It starts `indent` columns in, and so do
/// its further lines. A word is never broken, so that a long number can be copied whole.
std::string wrapped(std::string_view line, const Style& style, std::size_t indent = 0);

}  // namespace sortes::cli
