#pragma once

#include <array>
#include <atomic>
#include <cstdint>

#include "lockers/limits.hpp"
#include "lockers/solver/bounds.hpp"
#include "lockers/solver/cases.hpp"
#include "lockers/solver/local_search.hpp"

namespace sortes::lockers {

/// The best score that any thread has reached. Of equal scores the one from the earliest case is
/// best, so that the strategy reported does not depend on which thread got there first.
class Leader {
 public:
  /// The starting strategy comes before every case.
  Leader(int starting_wins, bool keep_ties);

  /// The wins that a strategy from this case needs in order to be of interest.
  int target(std::int64_t case_number) const;
  /// Returns the strategy's rank: the higher, the better.
  std::int64_t offer(int wins, std::int64_t case_number);

 private:
  std::atomic<std::int64_t> rank_;
  bool keep_ties_;
};

/// What one thread has found.
struct Findings {
  Candidate best;
  std::int64_t rank = 0;
  /// The classes of strategies that equal `best`, by how many boxes they ever open.
  std::array<std::uint64_t, kMaxTableBoxes + 1> classes{};
};

/// One thread's depth-first branch and bound. Of each class of strategies it meets only the member
/// that brings boxes into use in ascending order.
class Search {
 public:
  Search(const Problem& problem, Leader& leader, Findings& findings, Budget& budget);

  void run(const Case& start, std::int64_t case_number);

 private:
  void branch();
  void record();

  Leader& leader_;
  Findings& findings_;
  Budget& budget_;
  Position position_;
  Bounds bounds_;
  std::uint64_t steps_per_decision_;
  std::int64_t case_number_ = 0;
  std::uint64_t copies_ = 1;
};

}  // namespace sortes::lockers
