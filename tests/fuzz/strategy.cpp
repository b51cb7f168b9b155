// Reads any bytes as a strategy file, then scores and plays it.
#include "tests/fuzz/support/command_line.hpp"
#include "tests/fuzz/support/fuzzer.hpp"

namespace sortes::fuzz {

void try_input(std::string_view input) {
  const std::string file = save("strategy.csv", input);
  run({"lockers", "evaluate", file, "--blank", "-n", "4", "--timeout", "0.05", "--threads", "1"});
  if (run({"lockers", "evaluate", file, "--timeout", "0.05", "--threads", "1"}) != 0) return;
  require(run({"lockers", "play", "--strategy", file, "--rules", "open", "--seed", kSeed}) == 0,
          "a strategy that can be scored can be played");
  run({"lockers", "simulate", "--strategy", file, "--games", "5", "--seed", kSeed, "--threads",
       "1"});
}

}  // namespace sortes::fuzz
