#include "cli/dice/odds/outputs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "api/request.hpp"
#include "cli/dice/layout.hpp"
#include "cli/dice/row_choice.hpp"
#include "cli/io/table.hpp"
#include "cli/session.hpp"

namespace sortes::cli {
namespace {

using api::Json;

OddsOutput read_output(const Json& json, View view) {
  const api::Request fields(json);
  OddsOutput output{.name = fields.text("name"),
                    .reading = fields.text("reading", ""),
                    .cut_off = fields.number("cut_off", 0)};
  if (!fields.flag("exact")) output.error_bound = fields.number("error_bound", 0);
  if (fields.has("mean")) {
    output.figures = {fields.number("mean", 0), fields.number("sd", 0), fields.integer("median"),
                      fields.integer("min"), fields.integer("max")};
  }
  if (!fields.has("outcomes")) return output;
  for (const Json& outcome : fields.field("outcomes")) {
    const Json& shown = view == View::kExactly
                            ? outcome
                            : outcome.at(view == View::kAtLeast ? "at_least" : "at_most");
    output.outcomes.push_back({api::read_integer(outcome.at("value"), "value"),
                               outcome.at("p").get<double>(), read_chance(shown)});
  }
  return output;
}

}  // namespace

std::vector<OddsOutput> read_outputs(const Json& reply, View view) {
  std::vector<OddsOutput> outputs;
  for (const Json& output : reply.at("outputs")) outputs.push_back(read_output(output, view));
  return outputs;
}

std::vector<std::string> caveats_of(const OddsOutput& output) {
  std::vector<std::string> caveats;
  if (output.error_bound) {
    caveats.push_back(
        fmt::format("Approximate: each probability is right to within {}.", *output.error_bound));
  }
  if (output.cut_off > 0) {
    caveats.push_back(fmt::format(
        "Explosions are cut off, which affects a probability of at most {}.", output.cut_off));
  }
  return caveats;
}

Json chart_request(const std::vector<OddsOutput>& outputs, View view, bool shorten) {
  Json request = {{"x_label", "Value"}, {"y_label", view_title(view)}, {"series", Json::array()}};
  OddsOutput worst;
  bool shortened = false;
  for (const OddsOutput& output : outputs) {
    Json series = {{"name", output.name}, {"x", Json::array()}, {"y", Json::array()}};
    const bool is_long = shorten && output.outcomes.size() > kShortTableRows;
    const Bulk bulk = is_long ? bulk_of(output.outcomes) : Bulk();
    for (const Outcome& outcome : output.outcomes) {
      if (is_long && !bulk.contains(outcome.value)) continue;
      series["x"].push_back(outcome.value);
      series["y"].push_back(outcome.shown.p);
    }
    shortened |= series["x"].size() < output.outcomes.size();
    request["series"].push_back(std::move(series));
    worst.error_bound = std::max(worst.error_bound, output.error_bound);
    worst.cut_off = std::max(worst.cut_off, output.cut_off);
  }
  std::vector<std::string> notes = caveats_of(worst);
  if (shortened)
    notes.push_back(fmt::format("Tails of less than {}% are not drawn.", 100 * kNegligibleTail));
  request["note"] = fmt::format("{}", fmt::join(notes, "\n"));
  return request;
}

std::string draw_explanation(const Json& explain, const Style& style) {
  std::string text = fmt::format("Computed in {:.3f} s", explain.at("seconds").get<double>());
  const Json& functions = explain.at("functions");
  if (functions.empty()) return text + ", none of it in functions of your own.\n";

  Table table({Align::kLeft, Align::kLeft, Align::kRight});
  table.add_heading({"Function", "Method", "Line", "Seconds", "Calls", "Remembered", "Runs"});
  std::string advice;
  for (const Json& function : functions) {
    const std::string name = "[" + function.value("function", "") + "]";
    table.add({name, function.value("method", ""), text_of(function.at("line")),
               fmt::format("{:.3f}", function.at("seconds").get<double>()),
               text_of(function.at("calls")), text_of(function.at("remembered")),
               text_of(function.at("runs"))});
    if (function.contains("advice")) {
      advice += printable(name + ": " + function.value("advice", "")) + "\n";
    }
  }
  return text + ":\n" + table.render(style) + advice;
}

}  // namespace sortes::cli
