#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "lockers/fast_random.hpp"
#include "lockers/layout.hpp"
#include "lockers/strategy/table.hpp"

namespace sortes::lockers {

/// A strategy in play, one player at a time. It learns only the tokens in the boxes that it names,
/// and never names a box twice for one player.
class Searcher {
 public:
  static constexpr int kNoMove = -1;

  virtual ~Searcher() = default;

  virtual int first_box(int player) = 0;
  /// `token` was in the last box named, and is not the player's. A table runs out after its tries.
  virtual int next_box(int token) = 0;
};

class CycleSearcher final : public Searcher {
 public:
  /// Token t names box `boxes[t]`.
  explicit CycleSearcher(std::vector<int> boxes) : boxes_(std::move(boxes)) {}

  int first_box(int player) override { return boxes_[player]; }
  int next_box(int token) override { return boxes_[token]; }

 private:
  std::vector<int> boxes_;
};

/// A strategy drawn from all that there are. Its table would be vast, so each entry is drawn when
/// it is needed, from a hash of the player and the tokens seen.
class RandomSearcher final : public Searcher {
 public:
  RandomSearcher(int boxes, FastRandom generator);

  int first_box(int player) override;
  int next_box(int token) override;

 private:
  int draw_box();

  std::vector<int> all_boxes_;
  std::vector<int> closed_;
  std::uint64_t strategy_;
  std::uint64_t entry_ = 0;
};

class TableSearcher final : public Searcher {
 public:
  explicit TableSearcher(Table table) : table_(std::move(table)) {}

  int first_box(int player) override;
  int next_box(int token) override;

 private:
  Table table_;
  int entry_ = 0;
};

}  // namespace sortes::lockers
