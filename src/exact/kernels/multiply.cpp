// The product of two dice. Where the products lie close together, they are added up one block of
// values at a time, so that the sums stay in the cache and come out in order.

#include <algorithm>

#include "exact/checked.hpp"
#include "exact/kernels.hpp"
#include "exact/kernels/operands.hpp"
#include "exact/kernels/tuning.hpp"

namespace sortes {
namespace {

/// Products run from `low` to `low + span`.
Distribution multiply_by_blocks(const Distribution& rows, const Distribution& columns,
                                std::int64_t low, std::uint64_t span,
                                const Arithmetic& arithmetic) {
  const std::uint64_t steps = kernels::steps_per_pair(rows, columns, arithmetic.budget());
  // A die times itself is symmetric, so half of its table is enough.
  const bool mirrored = rows.min() >= 0 && rows == columns;
  std::vector<std::size_t> taken(rows.size());
  std::vector<Integer> row_weights(rows.weights().begin(), rows.weights().end());
  for (std::size_t row = 0; mirrored && row < rows.size(); ++row) {
    taken[row] = row;
    row_weights[row] *= 2;
  }

  std::vector<Integer> block(
      std::min<std::uint64_t>(span + 1, std::max(kernels::kProductBlock, 4 * rows.size())));
  std::vector<std::int64_t> values;
  std::vector<Integer> weights;
  // Pages that are never touched cost nothing, whereas growing would touch many twice.
  const auto most = static_cast<std::size_t>(std::min(
      {span + 1, std::uint64_t{rows.size()} * columns.size(), kernels::kMostReservedOutcomes}));
  values.reserve(most);
  weights.reserve(most);
  for (std::uint64_t start = 0; start <= span; start += block.size()) {
    for (std::size_t row = 0; row < rows.size(); ++row) {
      for (std::size_t& next = taken[row]; next < columns.size(); ++next) {
        const std::size_t column = rows.value(row) < 0 ? columns.size() - 1 - next : next;
        const std::uint64_t slot = distance(low, rows.value(row) * columns.value(column)) - start;
        if (slot >= block.size()) break;
        arithmetic.budget().spend(steps);
        block[slot].add_product(mirrored && column == row ? rows.weight(row) : row_weights[row],
                                columns.weight(column));
      }
    }
    for (std::size_t slot = 0; slot < block.size(); ++slot) {
      if (block[slot].is_zero()) continue;
      values.push_back(static_cast<std::int64_t>(low + start + slot));
      weights.push_back(block[slot]);
      block[slot].clear();
    }
    arithmetic.require_outcomes(static_cast<double>(values.size()));
  }
  return arithmetic.settled(
      {std::move(values), std::move(weights), rows.accuracy() + columns.accuracy()});
}

}  // namespace

Distribution multiply(const Distribution& a, const Distribution& b, const Arithmetic& arithmetic) {
  if (a.empty() || b.empty()) return {};
  if (a.size() > b.size()) return multiply(b, a, arithmetic);
  const auto [low, high] =
      std::minmax({checked_multiply(a.min(), b.min()), checked_multiply(a.min(), b.max()),
                   checked_multiply(a.max(), b.min()), checked_multiply(a.max(), b.max())});
  const double pairs = static_cast<double>(a.size()) * static_cast<double>(b.size());
  const auto span = static_cast<double>(distance(low, high));
  const kernels::Operands dice = kernels::fit_operands(a, b, std::min(pairs, span + 1), arithmetic);
  if (span > kernels::kDenseSlotsPerTerm * pairs)
    return combine(dice.a, dice.b, checked_multiply, arithmetic);
  return multiply_by_blocks(dice.a, dice.b, low, distance(low, high), arithmetic);
}

}  // namespace sortes
