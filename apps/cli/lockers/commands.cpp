#include "cli/command.hpp"

namespace sortes::cli {

std::vector<Command> locker_commands() { return {}; }

}  // namespace sortes::cli
