#pragma once

#include <string>

#include "api/json.hpp"

namespace sortes::cli {

/// A chance as the core worded it. Text that the reply did not hold is empty.
struct ShownChance {
  double p = 0;
  std::string percent;
  std::string fraction;
};

ShownChance read_chance(const api::Json& chance);

/// A number from 0 to 1 for a spreadsheet. One too small for a double keeps three digits.
std::string decimal_text(const ShownChance& chance);

}  // namespace sortes::cli
