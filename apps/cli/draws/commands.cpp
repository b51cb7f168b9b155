#include "cli/command.hpp"

namespace sortes::cli {

std::vector<Command> draw_commands() { return {}; }

}  // namespace sortes::cli
