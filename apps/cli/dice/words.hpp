#pragma once

#include <cstddef>
#include <initializer_list>
#include <string>
#include <string_view>

#include "cli/arguments.hpp"

namespace sortes::cli {

/// Made printable. Text wider than `columns` loses its middle, as names often differ at the end.
std::string without_middle(std::string_view text, std::size_t columns);

/// Throws a Diagnostic if more than one of these options was given.
void allow_only_one(const Arguments& arguments, std::initializer_list<const char*> options);

}  // namespace sortes::cli
