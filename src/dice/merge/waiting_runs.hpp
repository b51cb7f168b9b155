#pragma once

#include <map>
#include <optional>
#include <vector>

#include "dice/merge/layout.hpp"
#include "dice/merge/revealer.hpp"
#include "dice/merge/states.hpp"

namespace sortes::dice {

/// The runs that wait at one moment, to split at one face.
struct Bucket {
  std::vector<Control> control;
  Address pc = 0;
  std::int64_t depth = 0;
  std::size_t stack_size = 0;
  Revealer::Scan scan;
  const Layout* layout = nullptr;
  std::vector<Needs> needs;
  StateTable states;
  std::uint64_t bytes = 0;
};

/// The boundary at which to split a piece. For a position, one face is peeled off the nearer end.
Index boundary_for(Question question, const Knowledge::Piece& piece);

/// Sets runs aside, merging those that are alike, and puts them back. A run is whatever the
/// registers hold beyond what they held when this was made, with the revealer's present run.
class WaitingRuns {
 public:
  WaitingRuns(const Code& code, Functions& functions, const FunctionCode& function,
              Registers& registers, Revealer& revealer, Budget& budget);

  /// Sets aside the present run, which waits at `pc` and weighs `weight * ways`. Spoils `ways`.
  void add(Address pc, const Integer& weight, Integer& ways);
  /// Removes the runs whose clock is earliest.
  std::optional<Bucket> take_earliest();
  /// Makes one of them the present run, and returns the question that it waits on.
  Question resume(const Bucket& bucket, std::size_t state);

  /// Removes the present run from the stacks.
  void rewind();
  void clear();
  std::uint64_t bytes() const { return bytes_ + codes_.bytes(); }

 private:
  Bucket& bucket_for(Address pc);
  const Layout& layout_for(std::span<const Control> control, Address pc);

  const Code& code_;
  Functions& functions_;
  const FunctionCode& function_;
  Registers& registers_;
  Revealer& revealer_;
  Budget& budget_;
  const std::size_t stack_base_;
  const std::size_t control_base_;
  const std::int64_t depth_;

  ValueCodes codes_;
  std::map<std::vector<Address>, Layout> layouts_;
  std::map<Clock, Bucket> buckets_;
  /// Runs that come one after another mostly wait in the same place.
  std::pair<const Clock, Bucket>* last_bucket_ = nullptr;
  std::uint64_t bytes_ = 0;

  // Kept only for their storage.
  Clock moment_;
  std::vector<std::uint64_t> key_;
};

}  // namespace sortes::dice
