#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <optional>

#include "base/budget.hpp"

namespace sortes::lockers {

/// Hands out the numbers of some tasks, in ascending order, each to one worker.
class TaskQueue {
 public:
  explicit TaskQueue(std::int64_t tasks) : tasks_(tasks) {}

  /// Also tells the worker's budget how far the work has come.
  std::optional<std::int64_t> take(Budget& budget);
  void abandon() { next_ = tasks_; }

 private:
  std::int64_t tasks_;
  std::atomic<std::int64_t> next_ = 0;
};

/// How many threads to use: as asked, or one for each core, or one where there are no threads.
int choose_threads(std::optional<std::int64_t> asked);

/// A thread's whole job. `worker` is its number, below the number of threads.
using Work = std::function<void(int worker, TaskQueue& queue, Budget& budget)>;

/// Runs `work` on up to `threads` threads, this one among them, and waits for all. If one throws,
/// no more tasks are handed out and the exception goes to the caller.
void run_tasks(std::int64_t tasks, int threads, Budget& budget, const Work& work);

}  // namespace sortes::lockers
