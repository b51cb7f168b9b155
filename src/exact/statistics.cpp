#include "exact/statistics.hpp"

#include <cmath>

namespace sortes {

Statistics statistics(const Distribution& distribution) {
  const Integer& total = distribution.total();
  const Integer half = (total + 1) >> 1;
  Statistics result;
  Integer sum;
  Integer squares;
  Integer below;
  Integer term;
  for (std::size_t i = 0; i < distribution.size(); ++i) {
    const std::int64_t value = distribution.value(i);
    term.assign_product(distribution.weight(i), value);
    sum += term;
    squares.add_product(term, value);
    if (below < half) {
      below += distribution.weight(i);
      result.median = value;
    }
  }
  result.mean = ratio(sum, total);
  result.deviation = std::sqrt(ratio(squares * total - sum * sum, total * total));
  return result;
}

}  // namespace sortes
