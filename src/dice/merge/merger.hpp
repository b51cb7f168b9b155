#pragma once

#include <optional>

#include "dice/eval/machine.hpp"

// Answers a call over dice without running the body once for each way that they can fall.
//
// The body runs with the dice hidden. When it asks something that is not yet known, such as how
// many show 7 or more, the run waits, and is then split into one run for each possible answer.
// A waiting run keeps only its live variables and the knowledge that will still be asked for, and
// runs that keep the same are merged by adding their weights. Waiting runs are taken up in the
// order of their clocks, so all that can merge have arrived first. A loop over faces or positions
// thus becomes dynamic programming.

namespace sortes::dice {

bool worth_merging(const Expansion& expansion, const Options& options);

/// The call's arguments are on top of the machine's stack. Gives nothing, and says why in
/// `obstacle`, where the runs depend on their order or hardly merge.
std::optional<Distribution> merge_runs(Machine& machine, const FunctionCode& function,
                                       const Expansion& expansion, Text& obstacle);

}  // namespace sortes::dice
