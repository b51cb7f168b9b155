#pragma once

#include <vector>

#include "lockers/layout.hpp"

// Foata's bijection between the records of the open game and layouts.

namespace sortes::lockers {

/// The tokens in the order in which the open game finds them.
using Record = std::vector<int>;

/// Each with its least member last, in ascending order of it.
std::vector<std::vector<int>> cycles_of(const Layout& layout);

/// The layout's cycles, written one after another.
Record record_of(const Layout& layout);

/// Cuts the record after token 0, then after the least token not yet seen, and so on, and reads
/// each piece as a cycle. `layout` is an argument so that a loop can reuse its storage.
void read_as_cycles(const Record& record, Layout& layout);

}  // namespace sortes::lockers
