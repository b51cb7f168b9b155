// Reads any bytes as a round file, and takes each action on it.
#include "cli/io/files.hpp"
#include "tests/fuzz/support/command_line.hpp"
#include "tests/fuzz/support/fuzzer.hpp"

namespace sortes::fuzz {

void try_input(std::string_view input) {
  static const std::string list = save("class.txt", "Ada\nBo\nCy\nAda\n");
  const std::string round = save("round.json", input);
  const std::vector<std::string> status = {"pick", list, "--round", round, "--status"};
  const bool readable = run(status) == 0;

  for (const std::vector<std::string>& action : std::vector<std::vector<std::string>>{
           {"--undo"}, {"--reset"}, {"--count", "3", "--seed", kSeed}}) {
    std::vector<std::string> words = {"pick", list, "--round", save("round.json", input)};
    words.insert(words.end(), action.begin(), action.end());
    if (run(words) == 0) {
      require(run(status) == 0, "a round file that was written can be read");
    } else {
      require(cli::read_file(round) == input, "a refusal leaves the file as it was");
    }
    if (!readable) return;
  }
}

}  // namespace sortes::fuzz
