#pragma once

#include <optional>
#include <string>
#include <vector>

#include "api/json.hpp"
#include "cli/dice/bar_table.hpp"

namespace sortes::cli {

struct OddsFigures {
  double mean = 0;
  double deviation = 0;
  std::int64_t median = 0;
  std::int64_t min = 0;
  std::int64_t max = 0;
};

/// One output of the `odds` request.
struct OddsOutput {
  std::string name;
  std::string reading;
  /// Only for an output that is approximate.
  std::optional<double> error_bound;
  double cut_off = 0;
  /// The empty die has none.
  std::optional<OddsFigures> figures;
  std::vector<Outcome> outcomes;
};

std::vector<OddsOutput> read_outputs(const api::Json& reply, View view);

/// A sentence for each way in which an output is not the whole, exact truth.
std::vector<std::string> caveats_of(const OddsOutput& output);

/// The request for a chart of the outputs. `shorten` leaves out long tails that would look flat.
api::Json chart_request(const std::vector<OddsOutput>& outputs, View view, bool shorten);

/// Where the time went, from a reply's `explain`.
std::string draw_explanation(const api::Json& explain, const Style& style);

}  // namespace sortes::cli
