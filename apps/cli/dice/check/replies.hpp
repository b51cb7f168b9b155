#pragma once

#include <string>

#include "api/json.hpp"
#include "cli/dice/check/grid.hpp"
#include "cli/io/terminal.hpp"

// The replies to the skill check requests, put into words.

namespace sortes::cli {

struct CheckDisplay {
  Style style;
  /// Show every fraction in full, however long.
  bool fractions = false;
  bool shorten = false;
};

std::string draw_pool(const api::Json& reply, const CheckDisplay& display);
std::string draw_sum(const api::Json& reply, const CheckDisplay& display);
std::string draw_dice_needed(const api::Json& reply, const CheckDisplay& display);

CheckGrid read_grid(const api::Json& reply, bool is_pool);

}  // namespace sortes::cli
