#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "base/budget.hpp"
#include "draw/people.hpp"
#include "random/stream.hpp"

// The plain draws. Each is a released method of docs/receipts.md, so its steps cannot change.
namespace sortes::draw {

struct PickRules {
  std::size_t names = 0;
  std::size_t count = 1;
  bool replace = false;
  std::vector<std::uint64_t> weights;  ///< One for each name, or none for equal chances.
};

/// The positions picked, in the order drawn.
Group pick(const PickRules& rules, random::Stream& stream, Budget& budget);

/// Every position, in a fair order.
Group shuffle(std::size_t names, random::Stream& stream);

struct NumberRules {
  std::uint64_t span = 0;  ///< The highest number less the lowest.
  std::size_t count = 1;
  bool unique = false;
};

/// Numbers from 0 to the span, to be added to the lowest.
std::vector<std::uint64_t> draw_numbers(const NumberRules& rules, random::Stream& stream,
                                        Budget& budget);

/// The span of a range, refused unless it ascends and fits in 64 bits, signed or not.
std::uint64_t checked_span(const Integer& low, const Integer& high);

/// Refuses a draw from nobody.
void require_names(std::size_t names);

/// A number of results, refused unless it is from 1 to kMaxResults.
std::size_t checked_count(std::int64_t count);

}  // namespace sortes::draw
