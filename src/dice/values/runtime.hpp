#pragma once

#include <cstdint>
#include <map>
#include <optional>

#include "dice/values/value.hpp"

namespace sortes::dice {

/// What a program changes with `set`.
struct Settings {
  bool highest_first = true;
  /// Unset, it is 2 for `[explode D]`, and table notation chooses its own.
  std::optional<std::int64_t> explode_depth;
  std::int64_t function_depth = 10;

  friend bool operator==(const Settings&, const Settings&) = default;
};

/// What operators and built-ins need besides their operands.
class Runtime {
 public:
  explicit Runtime(const Arithmetic& rules) : arithmetic(rules) {}

  Budget& budget() const { return arithmetic.budget(); }
  /// `count` dice, at least one, of so many sides. Small ones are made, and summed, only once.
  Value plain_dice(std::int64_t count, std::int64_t sides);

  Arithmetic arithmetic;
  Settings settings;

 private:
  std::map<std::pair<std::int64_t, std::int64_t>, Value> plain_dice_;
};

}  // namespace sortes::dice
