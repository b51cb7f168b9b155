#include "lockers/solver/solve.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "base/diagnostic.hpp"
#include "lockers/layout.hpp"
#include "lockers/limits.hpp"
#include "lockers/parallel.hpp"
#include "lockers/solver/search.hpp"

namespace sortes::lockers {
namespace {

// The steps of a solution, keeping what is known at each point in case time runs out.
class Solver {
 public:
  Solver(const Problem& problem, const SolveOptions& options, Candidate start)
      : problem_(problem), options_(options), start_(std::move(start)), findings_(options.threads) {
    Budget unlimited;
    root_bound_ = Bounds(problem, unlimited).afresh(Position(problem), 0);
  }

  void run(Budget& budget) {
    if (root_bound_ < first_target()) return;
    if (options_.start_well && !problem_.game().is_standard()) improve(problem_, start_, budget);
    for (Case& start : split_into_cases(problem_, budget)) {
      cases_.push_back({std::move(start), root_bound_});
    }
    bound_cases(budget);
    // The likeliest first: a better strategy turns up sooner, and the overall bound falls sooner.
    std::stable_sort(cases_.begin(), cases_.end(),
                     [](const OpenCase& a, const OpenCase& b) { return a.bound > b.bound; });
    search_cases(budget);
  }

  const Candidate& best() const {
    const Findings& found =
        *std::max_element(findings_.begin(), findings_.end(),
                          [](const Findings& a, const Findings& b) { return a.rank < b.rank; });
    return found.best.wins > start_.wins ? found.best : start_;
  }

  int bound() const {
    int bound = cases_.empty() ? root_bound_ : best().wins;
    for (const OpenCase& open : cases_) bound = std::max(bound, open.bound);
    return bound;
  }

  // After a finished search that kept ties.
  OptimaCount count() const {
    const int boxes = problem_.game().boxes;
    OptimaCount count;
    for (const Findings& found : findings_) {
      if (found.best.wins != best().wins) continue;
      for (int used = 1; used <= boxes; ++used) {
        count.classes += found.classes[used];
        count.strategies.add_product(found.classes[used],
                                     factorial(boxes) / factorial(boxes - used));
      }
    }
    return count;
  }

 private:
  struct OpenCase {
    Case start;
    int bound;  // On its strategies that have not been looked at.
  };

  int first_target() const { return options_.count ? start_.wins : start_.wins + 1; }

  void bound_cases(Budget& budget) {
    const auto work = [&](int /*worker*/, TaskQueue& queue, Budget& own_budget) {
      Position position(problem_);
      Bounds bounds(problem_, own_budget);
      while (const auto task = queue.take(own_budget)) {
        OpenCase& open = cases_[*task];
        position.go_to(open.start.boxes);
        open.bound = std::min(open.bound, bounds.afresh(position, first_target()));
      }
    };
    run_tasks(static_cast<std::int64_t>(cases_.size()), options_.threads, budget, work);
  }

  void search_cases(Budget& budget) {
    Leader leader(start_.wins, options_.count);
    const auto work = [&](int worker, TaskQueue& queue, Budget& own_budget) {
      Search search(problem_, leader, findings_[worker], own_budget);
      while (const auto task = queue.take(own_budget)) {
        OpenCase& open = cases_[*task];
        if (open.bound >= leader.target(*task)) search.run(open.start, *task);
        open.bound = 0;
      }
    };
    const auto hopeful = std::count_if(cases_.begin(), cases_.end(), [this](const OpenCase& open) {
      return open.bound >= first_target();
    });
    run_tasks(hopeful, options_.threads, budget, work);
  }

  const Problem& problem_;
  SolveOptions options_;
  Candidate start_;
  int root_bound_ = 0;
  std::vector<OpenCase> cases_;
  std::vector<Findings> findings_;  // One for each thread.
};

// Returns false if time or steps ran out.
bool finishes(Solver& solver, Budget& budget) {
  try {
    solver.run(budget);
    return true;
  } catch (const Diagnostic& diagnostic) {
    if (diagnostic.code() != "time_limit" && diagnostic.code() != "step_limit") throw;
    return false;
  }
}

// A player who may open every box cannot fail, so every strategy is optimal and uses every box.
OptimaCount count_all_strategies(const TableShape& shape) {
  const int boxes = shape.game().boxes;
  Integer strategies = 1;
  for (int entry = 0; entry < shape.size(); ++entry) strategies *= boxes - shape[entry].move;
  return {strategies, strategies / factorial(boxes), OptimaCount::Source::kFormula};
}

}  // namespace

bool is_within_solver_limits(const Game& game) {
  return has_layouts_at_most(game, kMaxSolverLayouts) &&
         TableShape(game).size() <= kMaxSolverEntries;
}

Solution solve(const Game& game, const SolveOptions& options, Budget& budget) {
  const Problem problem(game);
  const TableShape& shape = problem.shape();
  if (shape.size() > kMaxSolverEntries) {
    throw over_limit("entry_limit",
                     tr("The solver's limit is a table of %1 entries, and this game has %2.",
                        kMaxSolverEntries, shape.size()))
        .hint(tr("Use fewer tries, boxes or players."));
  }
  // Scoring is quick, and must work even when the time is up.
  Budget unlimited;
  const Choices cycle = cycle_following(shape, identity(game.boxes));
  const int cycle_wins = score_of(shape, cycle, unlimited).wins;

  const bool cannot_lose = game.tries == game.boxes;
  SolveOptions search_options = options;
  search_options.count = options.count && !cannot_lose;
  Solver solver(problem, search_options, {cycle, options.start_well ? cycle_wins : 0});
  const bool finished = finishes(solver, budget);

  const Choices best = with_boxes_in_order(shape, solver.best().choices);
  Solution solution{{shape, best}, score_of(shape, best, unlimited), cycle_wins, solver.bound()};
  if (!options.count) return solution;
  if (cannot_lose) {
    solution.optima = count_all_strategies(shape);
  } else if (finished) {
    solution.optima = solver.count();
  } else if (game.is_standard() && game.players == game.boxes) {
    solution.optima = OptimaCount{factorial(game.boxes), 1, OptimaCount::Source::kTheorem};
  }
  return solution;
}

}  // namespace sortes::lockers
