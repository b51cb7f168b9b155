#include "lockers/solver/search.hpp"

#include <bit>

namespace sortes::lockers {
namespace {

constexpr std::int64_t kRanksPerWin = std::int64_t{1} << 32;
constexpr std::int64_t kBeforeEveryCase = -1;

std::int64_t standing(int wins, std::int64_t case_number) {
  return wins * kRanksPerWin + (kRanksPerWin - 2 - case_number);
}

}  // namespace

Leader::Leader(int starting_wins, bool keep_ties)
    : rank_(standing(starting_wins, kBeforeEveryCase)), keep_ties_(keep_ties) {}

int Leader::target(std::int64_t case_number) const {
  const std::int64_t rank = rank_.load(std::memory_order_relaxed);
  const auto wins = static_cast<int>(rank / kRanksPerWin);
  return keep_ties_ || standing(wins, case_number) > rank ? wins : wins + 1;
}

std::int64_t Leader::offer(int wins, std::int64_t case_number) {
  const std::int64_t offered = standing(wins, case_number);
  std::int64_t rank = rank_;
  while (offered > rank && !rank_.compare_exchange_weak(rank, offered)) {
  }
  return offered;
}

Search::Search(const Problem& problem, Leader& leader, Findings& findings, Budget& budget)
    : leader_(leader),
      findings_(findings),
      budget_(budget),
      position_(problem),
      bounds_(problem, budget),
      steps_per_decision_(problem.layouts() / 16 + 16) {}

void Search::run(const Case& start, std::int64_t case_number) {
  case_number_ = case_number;
  copies_ = start.copies;
  position_.go_to(start.boxes);
  const int target = leader_.target(case_number_);
  if (bounds_.afresh(position_, target) >= target) branch();
}

void Search::branch() {
  if (position_.is_complete()) {
    record();
    return;
  }
  for (BoxSet left = position_.candidates(); left != 0; left &= left - 1) {
    budget_.spend(steps_per_decision_);
    position_.decide(std::countr_zero(left));
    const int target = leader_.target(case_number_);
    if (bounds_.after_decision(position_, target) >= target) branch();
    position_.undo();
  }
}

void Search::record() {
  const int wins = position_.affording(0).size();
  if (const std::int64_t rank = leader_.offer(wins, case_number_); rank > findings_.rank) {
    if (wins > findings_.best.wins) findings_.classes.fill(0);
    findings_.best = {position_.choices(), wins};
    findings_.rank = rank;
  }
  if (wins == findings_.best.wins) findings_.classes[position_.boxes_in_use()] += copies_;
}

}  // namespace sortes::lockers
