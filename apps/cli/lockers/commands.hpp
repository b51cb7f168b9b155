#pragma once

#include "cli/command.hpp"

// The subcommands of "sortes lockers".

namespace sortes::cli::lockers {

Command odds_command();
Command count_command();
Command play_command();
Command bijection_command();
Command prove_command();
Command simulate_command();
Command table_command();
Command evaluate_command();
Command solve_command();

}  // namespace sortes::cli::lockers
