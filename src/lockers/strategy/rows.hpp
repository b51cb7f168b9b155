#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "lockers/strategy/table.hpp"

namespace sortes::lockers {

/// One entry as people write it: counting from 1, with 0 for a blank token, and not yet checked.
struct Row {
  std::int64_t player = 0;
  std::vector<std::int64_t> seen;
  std::int64_t open = 0;
  std::size_t line = 0;
};

/// Takes the sizes that `spec` leaves out from the rows. Throws, naming the line, for an entry that
/// is impossible, repeated or missing.
Table table_from_rows(const std::vector<Row>& rows, GameSpec spec);

std::vector<Row> rows_of(const Table& table);

}  // namespace sortes::lockers
