#pragma once

#include "base/budget.hpp"

namespace sortes::cli {

/// Draws a progress line on standard error, if that is a terminal and the work is slow.
void show_progress(const Progress& progress);

/// Wipes that line, if it is showing.
void clear_progress();

}  // namespace sortes::cli
