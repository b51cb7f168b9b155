#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "cli/dice/chance.hpp"
#include "cli/io/terminal.hpp"

namespace sortes::cli {

/// Which chance stands beside each value.
enum class View { kExactly, kAtLeast, kAtMost };

/// "Chance", "At least" or "At most".
std::string view_title(View view);

struct Outcome {
  std::int64_t value = 0;
  /// The chance of exactly this value, whatever the view.
  double p = 0;
  ShownChance shown;
};

struct BarColumn {
  std::string heading;
  /// Ascending.
  std::vector<Outcome> outcomes;
};

struct BarTableOptions {
  std::string value_heading = "Value";
  View view = View::kExactly;
  /// Leave out rows of a very long table, and say so.
  bool shorten = false;
  /// Colour the bars from this value up as passing, and the rest as failing.
  std::optional<std::int64_t> passing_from;
};

/// Percentages and bars on one scale, with as many columns side by side as fit.
std::string draw_bar_table(const std::vector<BarColumn>& columns, const BarTableOptions& options,
                           const Style& style);

}  // namespace sortes::cli
