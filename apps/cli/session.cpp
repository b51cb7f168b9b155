#include "cli/session.hpp"

#include <sys/resource.h>

#include <nlohmann/json.hpp>

#include "api/respond.hpp"
#include "cli/io/diagnostics.hpp"
#include "cli/io/fit.hpp"
#include "cli/io/progress.hpp"

namespace sortes::cli {
namespace {

/// The peak, not the present figure: a run is short, and only the peak is portable.
std::uint64_t peak_memory() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return static_cast<std::uint64_t>(usage.ru_maxrss) * 1024;
}

}  // namespace

Session::Session(const Arguments& arguments) : arguments_(arguments), style_(Style::of(stdout)) {}

Json Session::ask(std::string_view command, Json request) {
  request["command"] = command;
  if (arguments_.has("--timeout")) request["timeout"] = arguments_.seconds("--timeout");
  if (arguments_.has("--max-memory")) request["max_memory"] = arguments_.bytes("--max-memory");
  return api::answer(request, host());
}

Host Session::host() const { return {.progress = show_progress, .memory_in_use = peak_memory}; }

void Session::print(std::string_view text) const { write_output(text); }

void Session::print_json(const Json& document) const {
  print(api::write_json(document, style_.terminal));
  print("\n");
}

void Session::note(std::string_view line) const {
  write_note(wrapped(printable(line), Style::of(stderr)) + "\n");
}

void Session::warn(const Json& diagnostic) const {
  write_note(draw_diagnostic(diagnostic, "warning", Style::of(stderr)));
}

}  // namespace sortes::cli
