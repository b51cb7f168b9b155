#pragma once

#include <string>
#include <vector>

// Choosing an axis: its extent, and ticks at round numbers.

namespace sortes::report {

struct Tick {
  double value = 0;
  std::string label;
};

struct Axis {
  double low = 0;
  double high = 1;  // Always above `low`.
  std::vector<Tick> ticks;

  /// Where `value` lies: 0 at `low` and 1 at `high`.
  double share(double value) const { return (value - low) / (high - low); }
};

/// An axis for heights from `low` to `high`. It includes zero, and ends on ticks.
Axis value_axis(double low, double high, bool as_percent);

/// An axis from `low` to `high`, with as many ticks as fit in `columns` characters.
Axis position_axis(double low, double high, bool whole_numbers, double columns);

}  // namespace sortes::report
