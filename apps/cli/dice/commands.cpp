#include "cli/command.hpp"

namespace sortes::cli {

std::vector<Command> dice_commands() { return {}; }

}  // namespace sortes::cli
