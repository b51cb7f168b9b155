#include <algorithm>
#include <cstdio>
#include <nlohmann/json.hpp>

#include "api/respond.hpp"
#include "cli/help.hpp"
#include "cli/io/diagnostics.hpp"
#include "cli/io/progress.hpp"
#include "cli/io/system_limits.hpp"
#include "cli/parse.hpp"

namespace sortes::cli {
namespace {

int run(const std::vector<std::string>& words) {
  if (!words.empty() && words.front() == "--version") {
    write_output("sortes " SORTES_VERSION "\n");
    return 0;
  }
  const Command root = root_command();
  const Invocation invocation = parse_command_line(root, words);
  if (invocation.wants_help) {
    write_output(help_text(*invocation.command, invocation.path, Style::of(stdout)));
    return 0;
  }
  Session session(invocation.arguments);
  return invocation.command->run(invocation.arguments, session);
}

int report(const Diagnostic& failure, bool as_json) {
  const Json error = api::diagnostic_json(failure, kEnglish);
  clear_progress();
  const bool sent = as_json && std::ferror(stdout) == 0 &&
                    std::puts(api::write_json({{"error", error}}).c_str()) != EOF &&
                    std::fflush(stdout) == 0;
  if (!sent) write_note(draw_diagnostic(error, "error", Style::of(stderr)));
  return static_cast<int>(failure.failure());
}

}  // namespace
}  // namespace sortes::cli

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape): only `report` could
  const std::vector<std::string> words(argv + 1, argv + argc);
  const bool as_json = std::find(words.begin(), words.end(), "--json") != words.end();
  try {
    sortes::cli::end_cleanly_at_system_limits(as_json);
    const int status = sortes::cli::run(words);
    sortes::cli::flush_output();
    return status;
  } catch (const std::exception&) {
    return sortes::cli::report(sortes::api::current_failure(), as_json);
  }
}
