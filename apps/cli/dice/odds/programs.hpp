#pragma once

#include <string>
#include <vector>

#include "base/diagnostic.hpp"
#include "cli/arguments.hpp"

namespace sortes::cli {

/// The texts to evaluate: those typed, and then those in files. "-" is standard input.
std::vector<std::string> read_programs(const Arguments& arguments);

/// Replaces the hint where the real mistake was made in the shell, not in the dice.
void blame_the_shell(Diagnostic& failure, const Arguments& arguments);

}  // namespace sortes::cli
