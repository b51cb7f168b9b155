#pragma once

#include <string>
#include <vector>

#include "cli/dice/odds/outputs.hpp"

namespace sortes::cli {

/// Each output's figures, how it was read, and its caveats.
std::string draw_summary(const std::vector<OddsOutput>& outputs, const Style& style);

/// The outputs' chances side by side. Empty if none has an outcome.
std::string draw_outcomes(std::vector<OddsOutput> outputs, const BarTableOptions& options,
                          const Style& style);

/// A line for each output.
std::string summary_csv(const std::vector<OddsOutput>& outputs);

/// A line for each outcome of each output.
std::string outcomes_csv(const std::vector<OddsOutput>& outputs, View view, bool fractions);

}  // namespace sortes::cli
