#pragma once

#include <cstddef>

#include "draw/lists/roster.hpp"
#include "draw/lists/table.hpp"

// Titles above a list of one column. A title read as a name is seen and laughed at, but a name
// taken for a title never gets a turn, so a line is skipped only on good evidence.
namespace sortes::draw {

/// The row at which the entries begin, in a list with no heading.
std::size_t row_after_titles(const Table& table);

/// Whether the row has any mark of a title: a digit, a colon, a title's words, or a gap below.
bool may_be_title(const Table& table, std::size_t row);

/// Whether the first name of a list with no heading has such a mark and no other early one has,
/// or stands above a "Student" that was read as a name.
bool first_name_may_be_title(const Table& table, const Roster& roster);

}  // namespace sortes::draw
