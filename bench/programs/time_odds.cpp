// Evaluates the program on standard input once. Prints the CPU seconds that took, from parsing to
// the exact weights, and then the mean of each output.

#include <fmt/core.h>

#include <ctime>
#include <iostream>
#include <iterator>

#include "dice/evaluate.hpp"
#include "exact/statistics.hpp"

int main() try {
  const std::string program(std::istreambuf_iterator<char>(std::cin), {});
  sortes::Budget budget;
  const std::clock_t start = std::clock();
  const sortes::dice::Evaluation evaluation = sortes::dice::evaluate(program, budget);
  fmt::print("{}\n", static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
  for (const sortes::dice::NamedOutput& output : evaluation.outputs) {
    fmt::print("{}\n",
               output.distribution.empty() ? 0 : sortes::statistics(output.distribution).mean);
  }
} catch (const std::exception& fault) {
  std::cerr << fault.what() << '\n';
  return 1;
}
