#pragma once

#include <cstddef>
#include <cstdint>

namespace sortes::dice::check {

/// With the largest die, such a pool's chance has 600,000 digits and takes about a second.
constexpr std::int64_t kMaxDice = 100'000;
constexpr std::int64_t kMaxSides = 1'000'000;

/// The chances of all counts grow with the square of the pool: this many d6 fill 80 MB.
constexpr std::int64_t kMaxListedDice = 10'000;

/// A hundred rows by a hundred columns is already more than anyone reads.
constexpr std::int64_t kMaxCells = 10'000;
/// A table's cells times its largest pool. Each die of each cell adds digits to the reply.
constexpr std::int64_t kMaxTableDice = 10'000'000;

/// A chance is typed by hand; this is room for far more nines than any pool could meet.
constexpr std::size_t kMaxChanceLength = 200;

}  // namespace sortes::dice::check
