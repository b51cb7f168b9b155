#include "lockers/verdict.hpp"

#include <algorithm>

#include "lockers/layout.hpp"
#include "lockers/odds.hpp"
#include "lockers/solver/solve.hpp"

namespace sortes::lockers {

Verdict judge(const TableShape& shape, const Fraction& chance, int threads, Budget& budget) {
  const Game& game = shape.game();
  if (game.is_standard()) {
    const Fraction best = cycle_chance(game, budget);
    return {best, Verdict::Source::kTheorem, chance == best};
  }
  Fraction found;
  Fraction bound(1, 1);
  if (is_within_solver_limits(game)) {
    const Solution solution = solve(game, {.threads = threads}, budget);
    found = solution.score.chance();
    bound = Fraction(solution.bound, solution.score.layouts);
  } else {
    found = score_of(shape, cycle_following(shape, identity(game.boxes)), budget).chance();
  }
  const Fraction best = std::max(found, chance);
  if (best == bound) return {best, Verdict::Source::kSearch, chance == best};
  return {best, Verdict::Source::kUnfinishedSearch,
          chance < best ? std::optional(false) : std::nullopt};
}

}  // namespace sortes::lockers
