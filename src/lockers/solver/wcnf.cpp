#include "lockers/solver/wcnf.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <iterator>
#include <vector>

#include "base/diagnostic.hpp"
#include "lockers/layout.hpp"
#include "lockers/limits.hpp"
#include "lockers/strategy/rows.hpp"

namespace sortes::lockers {
namespace {

class Writer {
 public:
  Writer(const Game& game, WcnfDialect dialect, Budget& budget)
      : game_(game),
        budget_(budget),
        layouts_(require_layouts_at_most(game, kMaxPlayedLayouts)),
        shape_(game),
        dialect_(dialect),
        hard_(dialect == WcnfDialect::kClassic ? std::to_string(layouts_ + 1) : "h"),
        variables_(shape_.size() * game.boxes) {}

  Wcnf write() {
    const std::int64_t clauses = count_clauses();
    if (clauses > kMaxExportedClauses) {
      throw over_limit("clause_limit", tr("The limit for an export is %1 clauses, and this game "
                                          "needs %2.",
                                          kMaxExportedClauses, clauses))
          .hint(tr("Use fewer tries, boxes or players."));
    }
    // A layout has a variable for the team's win, and one for each player's success if they differ.
    const int variables = variables_ + layouts_ * (is_unanimous() ? 1 : 1 + game_.players);
    write_legend();
    if (dialect_ == WcnfDialect::kClassic) {
      text_ += fmt::format("p wcnf {} {} {}\n", variables, clauses, hard_);
    }
    for (int entry = 0; entry < shape_.size(); ++entry) write_entry(entry);
    Layout layout = first_layout(game_);
    do {
      write_layout(layout);
    } while (std::next_permutation(layout.begin(), layout.end()));
    return {std::move(text_), variables, clauses, layouts_};
  }

 private:
  bool is_unanimous() const { return game_.needed == game_.players; }
  int opens(int entry, int box) const { return entry * game_.boxes + box + 1; }

  std::int64_t count_clauses() const {
    const std::int64_t boxes = game_.boxes;
    std::int64_t clauses = game_.players;
    for (int entry = 0; entry < shape_.size(); ++entry) {
      clauses += 1 + boxes * (boxes - 1) / 2 + boxes * shape_[entry].move;
    }
    std::int64_t per_layout = game_.players;
    for (int move = 1; move < game_.tries; ++move) per_layout *= boxes - move;
    if (!is_unanimous()) per_layout += *binomial(game_.players, game_.needed - 1).to_int64();
    return clauses + (per_layout + 1) * layouts_;
  }

  void write_legend() {
    text_ += fmt::format(
        "c sortes lockers, format 1: boxes {}, players {}, tries {}, at least {}, {} tokens\n"
        "c The least cost is the number of layouts lost, out of {}.\n"
        "c Variable V + b is true when the entry opens box b. Entries, as V: player,seen\n",
        game_.boxes, game_.players, game_.tries, game_.needed, game_.blank ? "blank" : "numbered",
        layouts_);
    int entry = 0;
    for (const Row& row : rows_of({shape_, Choices(shape_.size())})) {
      text_ +=
          fmt::format("c {}: {},{}\n", opens(entry++, 0) - 1, row.player, fmt::join(row.seen, " "));
    }
  }

  void write_hard(const std::vector<int>& literals) {
    budget_.spend(8 * literals.size());
    fmt::format_to(std::back_inserter(text_), "{} {} 0\n", hard_, fmt::join(literals, " "));
  }

  // The entry opens exactly one box, and none that was opened on the way to it.
  void write_entry(int entry) {
    std::vector<int> some_box;
    for (int box = 0; box < game_.boxes; ++box) {
      some_box.push_back(opens(entry, box));
      for (int other = 0; other < box; ++other) {
        write_hard({-opens(entry, other), -opens(entry, box)});
      }
      for (int earlier = shape_[entry].parent; earlier != TableShape::kNone;
           earlier = shape_[earlier].parent) {
        write_hard({-opens(earlier, box), -opens(entry, box)});
      }
    }
    write_hard(some_box);
    if (shape_[entry].move == 0) {
      // Renaming the boxes can always make player p start at one of the first p.
      some_box.resize(shape_[entry].player + 1);
      write_hard(some_box);
    }
  }

  void write_layout(const Layout& layout) {
    const int won = ++variables_;
    text_ += fmt::format("1 {} 0\n", won);
    for (int player = 0; player < game_.players; ++player) {
      std::vector<int> clause = {is_unanimous() ? -won : -++variables_};
      const auto home = std::find(layout.begin(), layout.end(), player) - layout.begin();
      write_paths(layout, static_cast<int>(home), shape_.first(player), 0, clause);
    }
    if (!is_unanimous()) write_enough_successes(won);
  }

  // Success means that whichever way leads to the last move, that move opens the box `home`.
  void write_paths(const Layout& layout, int home, int entry, BoxSet opened,
                   std::vector<int>& clause) {
    clause.push_back(opens(entry, home));
    if (shape_.is_last_move(entry)) {
      write_hard(clause);
    } else {
      for (int box = 0; box < game_.boxes; ++box) {
        if (box == home || (opened & box_bit(box)) != 0) continue;
        clause.back() = -opens(entry, box);
        write_paths(layout, home, shape_.after(entry, layout[box]), opened | box_bit(box), clause);
      }
    }
    clause.pop_back();
  }

  // Every group of players too large to fail together has a success. Their variables follow `won`.
  void write_enough_successes(int won) {
    for (std::uint32_t group = 0; group < 1U << game_.players; ++group) {
      if (std::popcount(group) != game_.players - game_.needed + 1) continue;
      std::vector<int> clause = {-won};
      for (std::uint32_t left = group; left != 0; left &= left - 1) {
        clause.push_back(won + 1 + std::countr_zero(left));
      }
      write_hard(clause);
    }
  }

  Game game_;
  Budget& budget_;
  int layouts_;
  TableShape shape_;
  WcnfDialect dialect_;
  std::string hard_;  // What starts a hard clause.
  int variables_;     // So far.
  std::string text_;
};

}  // namespace

Wcnf write_wcnf(const Game& game, WcnfDialect dialect, Budget& budget) {
  return Writer(game, dialect, budget).write();
}

}  // namespace sortes::lockers
