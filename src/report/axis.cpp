#include "report/axis.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

#include "report/style.hpp"

namespace sortes::report {
namespace {

/// A distance between ticks: 1, 2 or 5 times a power of ten.
class Step {
 public:
  /// Found by walking, because log10 and pow may round differently in WebAssembly.
  static Step at_least(double size) {
    Step step;
    while (step.times(1) > size) {
      --step.exponent_;
    }
    while (step.times(1) < size) {
      step.grow();
    }
    return step;
  }

  void grow() {
    digit_ = (digit_ + 1) % kDigits.size();
    exponent_ += digit_ == 0 ? 1 : 0;
  }

  /// Dividing by a power of ten, not multiplying by its inverse, makes 3 steps of 0.1 equal 0.3.
  double times(std::int64_t count) const {
    double power = 1;
    for (int i = 0; i < std::abs(exponent_); ++i) {
      power *= 10;
    }
    const double digits = static_cast<double>(count) * kDigits.at(digit_);
    return exponent_ < 0 ? digits / power : digits * power;
  }

  std::int64_t count_up_to(double value) const {
    const auto nearest = static_cast<std::int64_t>(std::round(value / times(1)));
    return times(nearest) > value ? nearest - 1 : nearest;
  }

  std::int64_t count_to_reach(double value) const { return -count_up_to(-value); }

 private:
  static constexpr std::array<double, 3> kDigits{1, 2, 5};
  std::size_t digit_ = 0;
  int exponent_ = 0;
};

/// Fifteen digits are all that survive arithmetic on doubles.
std::string number_label(double value) {
  const std::string digits = fmt::format("{:.15g}", std::abs(value));
  return value < 0 ? "−" + digits : digits;
}

std::vector<Tick> ticks_within(const Axis& axis, const Step& step, bool as_percent) {
  std::vector<Tick> ticks;
  const std::int64_t last = step.count_up_to(axis.high);
  for (std::int64_t i = step.count_to_reach(axis.low); i <= last; ++i) {
    const double value = step.times(i);
    ticks.push_back({value, as_percent ? number_label(value * 100) + "%" : number_label(value)});
  }
  return ticks;
}

bool labels_fit(const std::vector<Tick>& ticks, double columns) {
  std::size_t longest = 0;
  for (const Tick& tick : ticks) {
    longest = std::max(longest, tick.label.size());
  }
  return static_cast<double>(ticks.size() * (longest + kColumnsBetweenTicks)) <= columns;
}

}  // namespace

Axis value_axis(double low, double high, bool as_percent) {
  low = std::min(low, 0.0);
  high = std::max(high, 0.0);
  if (high - low < kLeastExtent) {
    high = 1;
  }
  const Step step = Step::at_least((high - low) / kMostValueSteps);
  // A sum of chances can pass 1 by a rounding error, which must not add a 120% line.
  const double slack = (high - low) * kRoundingSlack;
  Axis axis;
  axis.low = step.times(step.count_up_to(low + slack));
  axis.high = step.times(step.count_to_reach(high - slack));
  axis.ticks = ticks_within(axis, step, as_percent);
  return axis;
}

Axis position_axis(double low, double high, bool whole_numbers, double columns) {
  // Neighbouring ticks must differ within the digits that a label shows.
  const double magnitude = std::max(std::abs(low), std::abs(high));
  const double finest = std::max(magnitude * kFinestRelativeStep, whole_numbers ? 1 : kLeastExtent);
  if (high - low < finest) {
    const double margin = std::max(finest, 1.0);
    low -= margin;
    high += margin;
  }
  Axis axis{low, high, {}};
  for (Step step = Step::at_least(std::max(finest, (high - low) / kMostPositionSteps));;
       step.grow()) {
    axis.ticks = ticks_within(axis, step, false);
    if (axis.ticks.size() <= 1 || labels_fit(axis.ticks, columns)) {
      return axis;
    }
  }
}

}  // namespace sortes::report
