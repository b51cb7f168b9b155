#include "cli/io/system_limits.hpp"

#include <unistd.h>

#include <csignal>
#include <mutex>
#include <new>
#include <nlohmann/json.hpp>

#include "api/respond.hpp"
#include "cli/io/diagnostics.hpp"
#include "cli/io/progress.hpp"
#include "exact/out_of_memory.hpp"

namespace sortes::cli {
namespace {

// Made in advance, because there will be no memory to make them with.
std::string last_words;
int last_stream = STDERR_FILENO;

[[noreturn]] void end_for_lack_of_memory() {
  // Several threads may run out at once. The others wait here for the end.
  static std::mutex speaking;
  speaking.lock();
  clear_progress();
  [[maybe_unused]] const auto written = write(last_stream, last_words.data(), last_words.size());
  _exit(static_cast<int>(Failure::kOverLimit));
}

}  // namespace

void end_cleanly_at_system_limits(bool as_json) {
  // A write past the limit on a file's size then fails, as it does on a full disk.
  std::signal(SIGXFSZ, SIG_IGN);

  const api::Json error = api::diagnostic_json(api::machine_out_of_memory(), kEnglish);
  last_words = as_json ? api::write_json({{"error", error}}) + "\n"
                       : draw_diagnostic(error, "error", Style::of(stderr));
  last_stream = as_json ? STDOUT_FILENO : STDERR_FILENO;
  on_integers_out_of_memory(end_for_lack_of_memory);
  // Unwinding would not do either: freeing a JSON value allocates.
  std::set_new_handler(end_for_lack_of_memory);
}

}  // namespace sortes::cli
