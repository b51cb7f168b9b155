#pragma once

#include "cli/command.hpp"

namespace sortes::cli {

Command odds_command();

}  // namespace sortes::cli
