#include "lockers/solver/local_search.hpp"

#include <algorithm>
#include <vector>

#include "lockers/fast_random.hpp"
#include "lockers/limits.hpp"
#include "lockers/solver/best_response.hpp"

namespace sortes::lockers {
namespace {

class Climber {
 public:
  Climber(const Problem& problem, Budget& budget)
      : problem_(problem),
        budget_(budget),
        response_(problem, budget),
        generator_(random::Seed()),
        choices_(problem.shape().size()),
        successes_(problem.layouts()) {}

  const Choices& choices() const { return choices_; }

  void start_at_random() {
    const TableShape& shape = problem_.shape();
    for (int entry = 0; entry < shape.size(); ++entry) {
      const BoxSet opened = shape.opened(entry, choices_);
      do {
        choices_[entry] = static_cast<std::uint8_t>(random_box());
      } while ((opened & box_bit(choices_[entry])) != 0);
    }
    std::fill(successes_.begin(), successes_.end(), 0);
    for (int player = 0; player < shape.game().players; ++player) count_successes(player, 1);
  }

  // Lets each player respond once, and returns the wins.
  int climb() {
    const Game& game = problem_.game();
    for (int player = 0; player < game.players; ++player) {
      count_successes(player, -1);
      decisive_.clear();
      for (int layout = 0; layout < problem_.layouts(); ++layout) {
        if (successes_[layout] == game.needed - 1) decisive_.push_back(layout);
      }
      response_.respond(player, choices_, decisive_, random_box());
      count_successes(player, 1);
    }
    return static_cast<int>(std::count_if(successes_.begin(), successes_.end(),
                                          [&](int successes) { return successes >= game.needed; }));
  }

 private:
  int random_box() { return generator_.below(problem_.game().boxes); }

  void count_successes(int player, int sign) {
    budget_.spend(problem_.layouts() * problem_.game().tries);
    for (int layout = 0; layout < problem_.layouts(); ++layout) {
      if (succeeds(problem_.shape(), choices_, player, problem_.layout(layout))) {
        successes_[layout] += sign;
      }
    }
  }

  const Problem& problem_;
  Budget& budget_;
  BestResponse response_;
  FastRandom generator_;
  Choices choices_;
  std::vector<int> successes_;  // For each layout.
  std::vector<LayoutId> decisive_;
};

}  // namespace

void improve(const Problem& problem, Candidate& best, Budget& budget) {
  Climber climber(problem, budget);
  const std::uint64_t last_step = budget.spent() + kLocalSearchSteps;
  for (int start = 0; start < kLocalSearchStarts && budget.spent() < last_step; ++start) {
    climber.start_at_random();
    for (int reached = 0, stale = 0; stale < kLocalSearchStaleRounds;) {
      const int wins = climber.climb();
      stale = wins > reached ? 0 : stale + 1;
      reached = wins;
      if (wins > best.wins) best = {climber.choices(), wins};
    }
  }
}

}  // namespace sortes::lockers
