#pragma once

#include <string>

#include "cli/command.hpp"

// The man page and the shells' completions, all written from the commands' own descriptions.

namespace sortes::cli {

std::string man_page(const Command& root);

std::string bash_completions(const Command& root);
std::string zsh_completions(const Command& root);
std::string fish_completions(const Command& root);

}  // namespace sortes::cli
