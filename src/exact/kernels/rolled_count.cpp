// A rolled number of dice: the count's polynomial, evaluated at the die's by Horner's rule.

#include <algorithm>

#include "exact/checked.hpp"
#include "exact/kernels.hpp"
#include "exact/kernels/polynomial.hpp"
#include "exact/kernels/tuning.hpp"
#include "exact/mixer.hpp"

namespace sortes {
namespace {

Distribution count_by_count(const Distribution& die, const Distribution& count,
                            const Arithmetic& arithmetic) {
  Mixer mixer(arithmetic);
  for (std::size_t i = 0; i < count.size(); ++i) {
    mixer.add(repeat(die, count.value(i), arithmetic), count.weight(i));
  }
  return std::move(mixer).finish(count.accuracy());
}

}  // namespace

Distribution repeat(const Distribution& die, const Distribution& count,
                    const Arithmetic& arithmetic) {
  if (count.empty() || die.empty()) return {};
  if (count.min() < 0) return count_by_count(die, count, arithmetic);

  // Exponents count from the least sum that any number of the dice can have.
  const std::int64_t most = count.max();
  const std::int64_t floor = std::min<std::int64_t>(die.min(), 0);
  const std::int64_t origin = checked_multiply(floor, most);
  const std::uint64_t span =
      distance(origin, checked_multiply(std::max<std::int64_t>(die.max(), 0), most));
  const std::uint64_t first = die.min() < 0 ? distance(die.min(), 0) : distance(0, die.min());
  const std::uint64_t step = std::max<std::uint64_t>(1, kernels::common_step(die.values(), first));

  const auto dice = static_cast<double>(most);
  const auto faces = static_cast<double>(die.size());
  arithmetic.require_outcomes(dice * (faces - 1) + 1);
  const double degree = static_cast<double>(span) / static_cast<double>(step);
  const double terms = kernels::count_multisets(faces + 1, dice);
  const double bits = total_bits(die) * dice + total_bits(count);
  if (static_cast<double>(count.size()) < dice * kernels::kSparseCountShare ||
      !arithmetic.fits_exactly(std::min(degree + 1, terms), bits)) {
    return count_by_count(die, count, arithmetic);
  }

  const kernels::Terms one_die = kernels::terms_of(die, {floor, step});
  return kernels::with_polynomials(degree, terms, bits, arithmetic, [&](auto sum) {
    // Fewer dice have fewer ways to fall, so their weights are scaled up to the common total.
    Integer scale = 1;
    std::size_t next = count.size();
    for (std::int64_t fewer = 0; fewer <= most; ++fewer) {
      sum.multiply(one_die);
      if (next > 0 && count.value(next - 1) == most - fewer) {
        sum.add_term(distance(floor, 0) / step * fewer, count.weight(--next) * scale);
      }
      scale *= die.total();
    }
    return std::move(sum).finish({origin, step}, count.accuracy() + die.accuracy() * dice);
  });
}

}  // namespace sortes
