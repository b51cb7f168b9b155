#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "draw/people.hpp"

namespace sortes::draw {

/// Whole numbers in exactly the proportions of the cells, which may be decimals written with a
/// point or a comma. `names` are for the messages.
std::vector<std::uint64_t> read_weights(const std::vector<std::string>& cells, const Names& names);

/// A spreadsheet's number as a cell: with the 15 digits that the spreadsheet shows, and never in
/// the form 1.125, which `read_weights` would find ambiguous.
std::string number_cell(double number);

/// The sum, which is refused unless it fits in 64 bits.
std::uint64_t total_weight(const std::vector<std::uint64_t>& weights);

}  // namespace sortes::draw
