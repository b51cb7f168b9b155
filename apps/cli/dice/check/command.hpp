#pragma once

#include "cli/command.hpp"

namespace sortes::cli {

Command check_command();

}  // namespace sortes::cli
