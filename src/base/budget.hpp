#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>

namespace sortes {

struct Progress {
  double seconds = 0;
  /// From 0 to 1, where the work can tell.
  std::optional<double> fraction;
};

/// What the program around the core provides. Each callback may be left empty.
struct Host {
  /// May be called from worker threads.
  std::function<bool()> cancelled;
  /// Called about ten times a second during long work, on the thread that made the request.
  std::function<void(const Progress&)> progress;
  /// In bytes. May be called from worker threads.
  std::function<std::uint64_t()> memory_in_use;
};

struct BudgetLimits {
  /// Zero means no limit.
  double seconds = 0;
  /// Half of what WebAssembly can address, and well within an ordinary laptop.
  std::uint64_t memory_bytes = std::uint64_t{2} << 30;
  /// Zero means no limit. Unlike time, steps run out at the same point on every machine.
  std::uint64_t steps = 0;
};

/// The time and memory that one request may use. All long work consults it, and it throws an
/// over-limit Diagnostic: `time_limit`, `memory_limit`, `step_limit` or `cancelled`.
class Budget {
 public:
  explicit Budget(BudgetLimits limits = {}, Host host = {});

  /// Accounts for work. A step is a few nanoseconds, such as one multiplication of words.
  void spend(std::uint64_t steps = 1) {
    spent_ += steps;
    if (spent_ >= next_poll_) poll();
  }

  /// Refuses an allocation of about this size before it is made.
  void require_memory(double bytes) const;
  /// Refuses work up front when even a fast machine would run out of time on so many steps.
  void require_steps(double steps) const;
  /// Says how far the work has come, from 0 to 1.
  void report(double fraction) { fraction_ = fraction; }

  /// A budget with the same deadline for another thread. It reports no progress.
  Budget for_worker() const;

  const BudgetLimits& limits() const { return limits_; }
  std::uint64_t spent() const { return spent_; }
  double elapsed_seconds() const;
  /// Checks time, memory and cancellation now, and reports progress if that is due.
  void poll();

 private:
  BudgetLimits limits_;
  Host host_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::uint64_t spent_ = 0;
  std::uint64_t next_poll_ = 0;
  double next_report_seconds_;
  double next_memory_check_seconds_ = 0;
  std::optional<double> fraction_;
};

}  // namespace sortes
