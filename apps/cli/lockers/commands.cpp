#include "cli/lockers/commands.hpp"

namespace sortes::cli {

std::vector<Command> locker_commands() {
  using namespace lockers;
  return {{
      .name = "lockers",
      .summary = "The 100 prisoners puzzle: compute it, prove it and search it",
      .examples = {{"sortes lockers odds", "the exact chance that all 100 find their token"},
                   {"sortes lockers play -n 8", "watch one game"},
                   {"sortes lockers prove -n 6", "check that no strategy does better"},
                   {"sortes lockers solve -n 4 --at-least 3", "search a variant"}},
      .subcommands = {odds_command(), play_command(), simulate_command(), bijection_command(),
                      prove_command(), count_command(), table_command(), evaluate_command(),
                      solve_command()},
  }};
}

}  // namespace sortes::cli
