#include "cli/dice/row_choice.hpp"

#include <algorithm>

#include "cli/dice/layout.hpp"

namespace sortes::cli {
namespace {

struct Candidate {
  std::int64_t value = 0;
  /// Its chance as a share of its column's likeliest, in the column where that is greatest.
  /// Negative if it lies in a negligible tail of each.
  double prominence = 0;
};

std::vector<Candidate> candidates_of(std::span<const BarColumn> columns) {
  std::vector<Candidate> all;
  for (const BarColumn& column : columns) {
    double peak = 0;
    for (const Outcome& outcome : column.outcomes) peak = std::max(peak, outcome.p);
    const Bulk bulk = bulk_of(column.outcomes);
    for (const Outcome& outcome : column.outcomes) {
      all.push_back({outcome.value, bulk.contains(outcome.value) ? outcome.p / peak : -1});
    }
  }
  std::sort(all.begin(), all.end(), [](Candidate a, Candidate b) {
    return a.value != b.value ? a.value < b.value : a.prominence > b.prominence;
  });
  const auto same_value = [](Candidate a, Candidate b) { return a.value == b.value; };
  all.erase(std::unique(all.begin(), all.end(), same_value), all.end());
  return all;
}

/// The indices of the candidates that are not negligible, or are at an end.
std::vector<std::size_t> notable_among(const std::vector<Candidate>& all, bool keep_tails) {
  std::vector<std::size_t> notable;
  for (std::size_t index = 0; index < all.size(); ++index) {
    if (keep_tails || all[index].prominence >= 0 || index == 0 || index + 1 == all.size()) {
      notable.push_back(index);
    }
  }
  return notable;
}

/// Both ends, and one index from each `stride` between them.
std::vector<std::size_t> sample(const std::vector<std::size_t>& notable,
                                const std::vector<Candidate>& all, std::size_t stride) {
  const auto less_prominent = [&](std::size_t a, std::size_t b) {
    return all[a].prominence < all[b].prominence;
  };
  std::vector<std::size_t> sampled{notable.front()};
  for (auto first = notable.begin() + 1, end = notable.end() - 1; first != end;) {
    const auto last = first + std::min<std::ptrdiff_t>(stride, end - first);
    // Even steps read best, so only a spike displaces the middle of its stretch.
    const std::size_t middle = first[(last - first) / 2];
    const std::size_t peak = *std::max_element(first, last, less_prominent);
    sampled.push_back(all[peak].prominence > 2 * all[middle].prominence ? peak : middle);
    first = last;
  }
  sampled.push_back(notable.back());
  return sampled;
}

}  // namespace

Bulk bulk_of(const std::vector<Outcome>& outcomes) {
  const auto past_tail = [](auto outcome) {
    for (double tail = outcome->p; tail < kNegligibleTail; tail += outcome->p) ++outcome;
    return outcome->value;
  };
  return {past_tail(outcomes.begin()), past_tail(outcomes.rbegin())};
}

RowChoice choose_rows(std::span<const BarColumn> columns, bool shorten) {
  const std::vector<Candidate> all = candidates_of(columns);
  const bool is_long = shorten && all.size() > kShortTableRows;
  std::vector<std::size_t> chosen = notable_among(all, !is_long);
  std::size_t stride = 1;
  if (is_long && chosen.size() > kMostUnsampledRows) {
    stride = (chosen.size() + kSampledRows - 1) / kSampledRows;
    chosen = sample(chosen, all, stride);
  }

  RowChoice choice{{}, all.size()};
  std::size_t previous = 0;
  for (const std::size_t index : chosen) {
    choice.rows.push_back({all[index].value, index - previous >= 2 * stride});
    previous = index;
  }
  return choice;
}

}  // namespace sortes::cli
