#include "cli/lockers/options.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/diagnostic.hpp"
#include "cli/lockers/strategy_file.hpp"

namespace sortes::cli::lockers {
namespace {

/// "--at-least" is the field "at_least".
std::string field_of(const std::string& option) {
  std::string field = option.substr(2);
  std::replace(field.begin(), field.end(), '-', '_');
  return field;
}

}  // namespace

std::vector<Option> with_size_options(Sizes sizes, const std::vector<Option>& others) {
  const auto size = [&](const char* name, const char* short_name, const char* placeholder,
                        std::string help, const std::string& fallback) {
    if (sizes == Sizes::kFromFile) {
      help += " (default: as in the file)";
    } else if (!fallback.empty()) {
      help += " (default " + fallback + ")";
    }
    return Option{name, placeholder, std::move(help), Takes::kOne, short_name};
  };
  std::vector<Option> options = {
      size("--boxes", "-n", "N", "How many boxes there are", sizes == Sizes::kClassic ? "100" : ""),
      size("--players", "-m", "M", "How many players there are", "N"),
      size("--tries", "-k", "K", "How many boxes each may open", "half of N"),
  };
  options.insert(options.end(), others.begin(), others.end());
  return options;
}

Option at_least_option() { return {"--at-least", "W", "Variant: W successful players are enough"}; }

Option blank_option() {
  return flag("--blank", "Variant: the tokens that are nobody's all look alike");
}

Option strategy_option() {
  return {"--strategy", "FILE", "\"cycle\" (the default), \"random\", or a strategy file"};
}

Option encoding_option() {
  return {"--encoding", "NAME", "The strategy file's encoding (default: detected)"};
}

Option seed_option() { return {"--seed", "HEX", "Repeat the run that had this seed"}; }

Option threads_option() {
  return {"--threads", "T", "How many threads to use (default all cores)"};
}

Json request_from(const Arguments& arguments) {
  Json request = Json::object();
  for (const char* option :
       {"--boxes", "--players", "--tries", "--at-least", "--threads", "--games", "--strategies"}) {
    if (arguments.has(option)) request[field_of(option)] = arguments.integer(option);
  }
  for (const char* option : {"--seed", "--rules", "--dialect"}) {
    if (arguments.has(option)) request[field_of(option)] = arguments.text(option);
  }
  for (const char* option : {"--blank", "--count"}) {
    if (arguments.has(option)) request[field_of(option)] = true;
  }
  const std::string strategy = arguments.text("--strategy", "cycle");
  if (strategy == "random") {
    request["strategy"] = strategy;
  } else if (strategy != "cycle") {
    request["sheet"] = read_strategy_file(strategy, arguments);
  }
  return request;
}

Json ask_about_few_boxes(Session& session, std::string_view command, const Json& request) {
  try {
    return session.ask(command, request);
  } catch (Diagnostic& fault) {
    if (fault.failure() != Failure::kBadInput && !request.contains("boxes")) {
      fault.hint(tr("Without -n there are 100 boxes. Try -n 5."));
    }
    throw;
  }
}

void add_list(Json& request, const Arguments& arguments, const std::string& option) {
  if (arguments.has(option)) request[field_of(option)] = arguments.integers(option);
}

}  // namespace sortes::cli::lockers
