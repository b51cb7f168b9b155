#include "cli/io/progress.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <string_view>

#include "cli/io/terminal.hpp"

namespace sortes::cli {
namespace {

// A line that flashes up for quick work is only a distraction.
constexpr double kQuietSeconds = 0.7;
constexpr int kBarWidth = 24;
constexpr std::string_view kWipeLine = "\r\x1b[K";

volatile std::sig_atomic_t showing = 0;

/// Uses nothing that a signal handler may not.
void write_directly(std::string_view text) {
  [[maybe_unused]] const auto written = write(STDERR_FILENO, text.data(), text.size());
}

/// Ctrl-C ends the program at once, even inside one huge multiplication. No file suffers,
/// because `write_file` holds signals back.
void on_interrupt(int signal) {
  clear_progress();  // NOLINT(bugprone-signal-handler): it only calls write
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

}  // namespace

void show_progress(const Progress& progress) {
  if (progress.seconds < kQuietSeconds || isatty(STDERR_FILENO) == 0) return;
  if (showing == 0) std::signal(SIGINT, on_interrupt);
  showing = 1;

  std::string bar = "Working";
  if (progress.fraction) {
    const double fraction = std::clamp(*progress.fraction, 0.0, 1.0);
    const auto filled = static_cast<std::size_t>(fraction * kBarWidth);
    bar = fmt::format("[{:<{}}] {:.0f}%", std::string(filled, '#'), kBarWidth, 100 * fraction);
  }
  const std::string line = fmt::format("{}, {:.0f} s (Ctrl-C stops)", bar, progress.seconds);
  // A line that wraps cannot be wiped.
  write_directly(std::string(kWipeLine) + line.substr(0, Style::of(stderr).columns - 1));
}

void clear_progress() {
  if (showing != 0) write_directly(kWipeLine);
  showing = 0;
}

}  // namespace sortes::cli
