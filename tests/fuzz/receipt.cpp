// Reads any bytes as a receipt, as a commitment, and as earlier teams to avoid.
#include "tests/fuzz/support/command_line.hpp"
#include "tests/fuzz/support/fuzzer.hpp"

namespace sortes::fuzz {

void try_input(std::string_view input) {
  static const std::string list = save("class.txt", "Ada\nBo\nCy\nDi\nAda\n");
  const std::string document = save("document.json", input);
  run({"verify", document, "--timeout", "0.2"});
  run({"teams", list, "--count", "2", "--avoid", document, "--seed", kSeed});

  const std::string receipt = scratch_file("receipt.json");
  if (run({"reveal", document, "--entropy", "3 5 1 6 6 2 4 1 1 5", "--receipt", receipt,
           "--timeout", "0.2"}) == 0) {
    require(run({"verify", receipt}) == 0, "a revealed receipt is valid");
  }
}

}  // namespace sortes::fuzz
