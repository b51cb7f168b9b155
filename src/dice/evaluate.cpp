#include "dice/evaluate.hpp"

#include <algorithm>

#include "dice/eval/compiler.hpp"
#include "dice/eval/machine.hpp"
#include "dice/syntax/parser.hpp"

namespace sortes::dice {
namespace {

// An error bound is a double, which cannot go much below 2^-1000.
constexpr std::uint64_t kMostPrecisionBits = 960;

bool within_guarantee(const Evaluation& evaluation) {
  return std::all_of(evaluation.outputs.begin(), evaluation.outputs.end(),
                     [](const NamedOutput& output) {
                       return output.distribution.accuracy().rounding <= kGuaranteedError;
                     });
}

/// Long chains of operations can magnify rounding, and then the program is run again more finely.
Evaluation run_precisely(const Code& code, std::string_view source, Budget& budget,
                         Options options) {
  std::uint64_t& precision = options.arithmetic.precision_bits;
  while (true) {
    Evaluation evaluation = Machine(code, budget, options).run_program(source);
    if (within_guarantee(evaluation)) return evaluation;
    if (precision >= kMostPrecisionBits) {
      throw over_limit(
          "precision_limit",
          tr("The exact weights outgrow the memory limit, and even %1 bits of precision "
             "cannot keep every chance within 1e-12.",
             precision))
          .hint(tr("Repeat the step fewer times."));
    }
    precision = std::min(3 * precision, kMostPrecisionBits);
  }
}

}  // namespace

Evaluation evaluate(std::string_view source, Budget& budget, const Options& options) {
  try {
    const Program program = parse(source);
    return run_precisely(compile(program), source, budget, options);
  } catch (Diagnostic& fault) {
    fault.locate_in(source);
    throw;
  }
}

}  // namespace sortes::dice
