#include "api/handlers.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <thread>

#include "api/dice/output_json.hpp"
#include "dice/evaluate.hpp"

namespace sortes::api {
namespace {

// Tables of outcomes are indexed by 32 bits.
constexpr std::int64_t kMostOutcomes = 1'000'000'000;

// Each thread steps past the cases of all the others, which beyond this eats up the gain.
constexpr std::int64_t kMostThreads = 16;

std::int64_t read_limit(const Request& request, const char* name, std::int64_t fallback,
                        std::int64_t most) {
  const std::int64_t limit = request.integer(name, fallback);
  if (limit >= 1 && limit <= most) return limit;
  throw bad_input("bad_request", tr("The limit \"%1\" must be from 1 to %2.", name, most));
}

dice::Options read_options(const Request& request) {
  dice::Options options{.arithmetic = {.exact_only = request.flag("exact")},
                        .enumerate = request.flag("enumerate"),
                        .timed = request.flag("explain")};
  options.arithmetic.max_outcomes =
      read_limit(request, "max_outcomes",
                 static_cast<std::int64_t>(options.arithmetic.max_outcomes), kMostOutcomes);
  options.max_depth = read_limit(request, "max_depth", options.max_depth, dice::kDeepestCalls);
  options.threads = read_limit(
      request, "threads",
      std::clamp<std::int64_t>(std::thread::hardware_concurrency(), 1, kMostThreads), kMostThreads);
  return options;
}

Json explain_json(std::vector<dice::FunctionProfile> functions, double seconds,
                  const Context& context) {
  std::stable_sort(functions.begin(), functions.end(),
                   [](const auto& a, const auto& b) { return a.seconds > b.seconds; });
  Json list = Json::array();
  for (const dice::FunctionProfile& function : functions) {
    list.push_back({{"function", function.signature},
                    {"line", function.line},
                    {"seconds", function.seconds},
                    {"calls", function.calls},
                    {"remembered", function.remembered},
                    {"runs", function.runs},
                    {"method", function.method == dice::Method::kDirect   ? "direct"
                               : function.method == dice::Method::kMerged ? "merged"
                                                                          : "enumerated"}});
    if (!function.advice.empty()) list.back()["advice"] = context.say(function.advice);
  }
  return {{"seconds", seconds}, {"functions", std::move(list)}};
}

Json odds(const Request& request, Context& context) {
  const dice::Options options = read_options(request);
  const std::vector<std::string> programs =
      request.has("programs") ? request.texts("programs") : std::vector{request.text("program")};

  Json outputs = Json::array();
  Json warnings = Json::array();
  std::vector<dice::FunctionProfile> functions;
  double seconds = 0;
  for (const std::string& program : programs) {
    const double start = context.budget.elapsed_seconds();
    const dice::Evaluation evaluation = dice::evaluate(program, context.budget, options);
    seconds += context.budget.elapsed_seconds() - start;
    for (const dice::NamedOutput& output : evaluation.outputs) {
      Json json = distribution_json(output.distribution, request, context.budget);
      json["name"] = output.name.value_or("output " + std::to_string(outputs.size() + 1));
      if (output.reading) json["reading"] = context.say(*output.reading);
      outputs.push_back(std::move(json));
    }
    for (const Diagnostic& warning : evaluation.warnings)
      warnings.push_back(diagnostic_json(warning, context.language));
    functions.insert(functions.end(), evaluation.functions.begin(), evaluation.functions.end());
  }

  Json reply;
  reply["outputs"] = std::move(outputs);
  reply["warnings"] = std::move(warnings);
  if (options.timed) reply["explain"] = explain_json(std::move(functions), seconds, context);
  return reply;
}

}  // namespace

std::vector<Handler> dice_handlers() { return {{"odds", odds}}; }

}  // namespace sortes::api
