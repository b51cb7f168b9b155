#pragma once

#include <span>
#include <vector>

#include "base/budget.hpp"
#include "lockers/solver/problem.hpp"

namespace sortes::lockers {

/// The best that one player can do on a list of layouts. A box splits the layouts by the token that
/// it shows, and the parts never meet again, so each is settled on its own.
class BestResponse {
 public:
  using Layouts = std::span<const LayoutId>;

  BestResponse(const Problem& problem, Budget& budget);

  /// The fewest of `layouts` on which the player fails at an entry that is still unchosen.
  int fewest_failures(int player, const Choices& choices, Layouts layouts);

  /// Rewrites the player's table to fail on the fewest of `layouts`. Of equally good boxes it takes
  /// the first, counting round from `preferred_box`.
  void respond(int player, Choices& choices, Layouts layouts, int preferred_box);

 private:
  /// The layouts of one entry, sorted by the token in one box.
  struct Split {
    std::vector<LayoutId> layouts;
    std::vector<int> sizes;
  };

  int failures_from(int entry, const Choices& choices, BoxSet opened, Layouts layouts);
  int failures_opening(int box, int entry, const Choices& choices, BoxSet opened, Layouts layouts);
  void choose(int entry, Choices& choices, Layouts layouts, int preferred_box);
  void split(int move, int box, Layouts layouts);
  Layouts part(int move, int token) const;

  const Problem& problem_;
  const TableShape& shape_;
  Budget& budget_;
  std::vector<Split> splits_;  // One for each move.
};

}  // namespace sortes::lockers
