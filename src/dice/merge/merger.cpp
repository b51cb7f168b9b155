#include "dice/merge/merger.hpp"

#include <algorithm>
#include <map>
#include <memory>

#include "base/hash.hpp"
#include "dice/merge/sums.hpp"
#include "dice/merge/waiting_runs.hpp"

namespace sortes::dice {
namespace {

// See `Options::merge_above`.
constexpr double kNumbersOnlyFactor = 500;
// Whole rolls that are watched first, to learn which questions the body asks and when.
constexpr int kSampleRolls = 12;
// A merged step costs several plain runs, so merging that saves less than this is given up.
constexpr double kLeastSaving = 6;
constexpr double kStepsAlwaysAllowed = 2'000;
// After so many fresh starts, a forgotten answer makes us keep all that are like it.
constexpr int kPatientPasses = 3;
constexpr std::uint64_t kStepsPerRun = 20;
// Tables grow by copying, and the runs being split are held besides those that wait.
constexpr std::uint64_t kWaitingShareOfMemory = 6;

/// Thrown to go back to plain enumeration.
struct TooManyStates {};

std::vector<HiddenPool> hide(const Expansion& expansion, const Runtime& runtime) {
  std::vector<HiddenPool> pools;
  for (const ExpandedDice& dice : expansion)
    pools.emplace_back(dice, runtime.settings.highest_first, runtime.budget());
  return pools;
}

}  // namespace

class Merger {
 public:
  Merger(Machine& machine, const FunctionCode& function, const Expansion& expansion)
      : machine_(machine),
        registers_(machine.registers_),
        budget_(machine.runtime_.budget()),
        function_(function),
        expansion_(expansion),
        carried_(machine.functions_.carried(function)),
        outer_variables_(registers_.variables),
        stack_base_(registers_.stack.size()),
        control_base_(registers_.control.size()),
        depth_(registers_.depth),
        revealer_(hide(expansion, machine.runtime_), registers_, machine.functions_, budget_),
        waiting_(machine.code_, machine.functions_, function, registers_, revealer_, budget_),
        runs_left_(kStepsAlwaysAllowed + count_cases(expansion) / kLeastSaving) {}

  std::optional<Distribution> run(Text& obstacle) {
    std::optional<Distribution> result;
    try {
      if (watch_samples()) {
        for (int pass = 0; !result; ++pass) result = try_pass(pass >= kPatientPasses);
      } else {
        obstacle =
            tr("The function uses its roll as a whole. It is far faster to ask only for counts, "
               "positions and sums, as in ROLL >= 5, 1@ROLL and ROLL + 0.");
      }
    } catch (const OrderMatters&) {
      if (sees_carried_variable()) throw;
      obstacle =
          tr("The function reads a variable before it assigns it, so each run depends on the one "
             "before. Give the variable a value at the top of the function.");
    } catch (const TooManyStates&) {
      obstacle =
          tr("The function tells too many rolls apart. It is faster to go through the faces or "
             "positions once, in order, and to keep few variables.");
    }
    restore_caller();
    machine_.revealer_ = nullptr;
    machine_.profiler_.charge(&function_);
    return result;
  }

 private:
  /// A run that was cut short may have left anything behind.
  void restore_caller() {
    std::copy(outer_variables_.begin(), outer_variables_.end(), registers_.variables.begin());
    waiting_.rewind();
  }

  /// Whether an outer call that is being merged has marked a variable that this one may read.
  bool sees_carried_variable() const {
    const Variables& reads = machine_.functions_.reads(function_);
    return std::any_of(reads.begin(), reads.end(), [&](VariableId variable) {
      return outer_variables_[variable].kind() == Value::Kind::kCarried;
    });
  }

  void start_run() {
    restore_caller();
    ++registers_.depth;
    revealer_.scan = {};
    machine_.revealer_ = &revealer_;
    for (const VariableId variable : carried_)
      registers_.variables[variable] = Value(Value::Kind::kCarried, 0);
    const std::size_t count = function_.parameters.size();
    registers_.push_copies(stack_base_ - count, count);
    for (std::size_t pool = 0; pool < expansion_.size(); ++pool) {
      const auto kind =
          expansion_[pool].as_sequence ? Value::Kind::kHiddenRoll : Value::Kind::kHiddenNumber;
      registers_.top(count)[expansion_[pool].argument] =
          Value(kind, static_cast<std::int64_t>(pool));
    }
    registers_.bind(function_, stack_base_);
    registers_.stack.resize(stack_base_);
  }

  /// Says whether the body can do without seeing its rolls whole.
  bool watch_samples() {
    revealer_.watching = true;
    std::uint64_t random = 0;
    int seen_whole = 0;
    for (int sample = 0; sample < kSampleRolls; ++sample) {
      for (std::size_t i = 0; i < revealer_.pools.size(); ++i) {
        const HiddenPool& pool = revealer_.pools[i];
        std::vector<Index> faces(pool.dice());
        for (Index& face : faces)
          face = static_cast<Index>(((random = mix_hash(random, i)) >> 8) % pool.faces());
        // The two extreme rolls reach branches that chance would not.
        if (sample < 2) std::fill(faces.begin(), faces.end(), sample == 0 ? 0 : pool.faces() - 1);
        std::sort(faces.begin(), faces.end());
        revealer_.knowledge[i] = Knowledge::everything(pool, faces);
      }
      revealer_.whole_rolls = 0;
      start_run();
      machine_.run(function_.entry, control_base_);
      seen_whole += revealer_.whole_rolls >= revealer_.pools.size() ? 1 : 0;
    }
    revealer_.watching = false;
    return seen_whole < kSampleRolls;
  }

  /// Gives nothing if some run needed an answer that had been forgotten.
  std::optional<Distribution> try_pass(bool keep_more) {
    keep_more_ = keep_more;
    runs_until_restart_.reset();
    runs_in_pass_ = 0;
    waiting_.clear();
    mixer_.emplace(machine_.runtime_.arithmetic);

    for (std::size_t i = 0; i < revealer_.pools.size(); ++i)
      revealer_.knowledge[i] = Knowledge::nothing(revealer_.pools[i]);
    start_run();
    ways_ = 1;
    go_on(function_.entry, 1);
    while (const std::optional<Bucket> bucket = waiting_.take_earliest()) {
      sums_.clear();
      for (std::size_t state = 0; state < bucket->states.size(); ++state) {
        if (runs_until_restart_ && runs_in_pass_ > *runs_until_restart_) return std::nullopt;
        split(*bucket, state);
      }
    }
    if (runs_until_restart_) return std::nullopt;
    return std::move(*mixer_).finish(accuracy_of(expansion_));
  }

  /// Runs a waiting state on, once for each answer that its question can have.
  void split(const Bucket& bucket, std::size_t state) {
    const Integer& weight = bucket.states.weight(state);
    const Question question = waiting_.resume(bucket, state);
    Knowledge& knowledge = revealer_.knowledge[question.pool];
    if (question.kind == Question::Kind::kSum) return split_by_sum(bucket, state, question);
    const Index index = knowledge.ask(question.kind, question.index).index;
    const Knowledge::Piece piece = knowledge.piece(index);

    if (question.kind == Question::Kind::kPosition && piece.dice() == 1) {
      for (Index face = piece.first_face; face < piece.end_face; ++face) {
        if (face != piece.first_face) waiting_.resume(bucket, state);
        knowledge.settle(index, face);
        ways_ = 1;
        go_on(bucket.pc, weight);
      }
      return;
    }
    const Index boundary = boundary_for(question, piece);
    const std::vector<Integer>& choices = revealer_.pools[question.pool].choices(piece.dice());
    for (Index before = 0; before <= piece.dice(); ++before) {
      if (before != 0) waiting_.resume(bucket, state);
      knowledge.split(index, boundary, before);
      ways_ = choices[before];
      go_on(bucket.pc, weight);
    }
  }

  void split_by_sum(const Bucket& bucket, std::size_t state, Question question) {
    Knowledge& knowledge = revealer_.knowledge[question.pool];
    HiddenPool& pool = revealer_.pools[question.pool];
    const Needs& needs = bucket.needs[question.pool];
    std::vector<std::uint64_t> key{question.pool};
    knowledge.write(needs, pool, key, ways_);
    const auto [entry, is_new] = sums_.try_emplace(key);
    if (is_new) entry->second = reveal_sums(knowledge, needs, pool, budget_);
    if (!entry->second) {
      leave_inline_calls();
      return lose_pass();
    }
    for (const SumOutcome& outcome : *entry->second) {
      waiting_.resume(bucket, state);
      knowledge = outcome.knowledge;
      ways_ = outcome.ways;
      go_on(bucket.pc, bucket.states.weight(state));
    }
  }

  /// Going on a while still finds more of what the schedule lacks.
  void lose_pass() {
    if (!runs_until_restart_) runs_until_restart_ = 2 * runs_in_pass_ + kStepsAlwaysAllowed;
  }

  /// Runs until the body ends or waits again. The run's weight is `weight * ways_`.
  void go_on(Address pc, const Integer& weight) {
    if (--runs_left_ < 0) throw TooManyStates();
    ++runs_in_pass_;
    ++machine_.profiler_.of(function_).runs;
    budget_.spend(kStepsPerRun + weight.words());

    if (const auto stopped_at = machine_.run(pc, control_base_)) {
      wait(*stopped_at, weight);
      leave_inline_calls();
      return;
    }
    for (std::size_t i = 0; i < revealer_.pools.size(); ++i)
      revealer_.knowledge[i].close(revealer_.pools[i], ways_);
    mix_result(*mixer_, registers_.stack.back(), weight, ways_, machine_.runtime_);
  }

  /// Gives back the variables that they saved, which other runs expect to find unchanged.
  void leave_inline_calls() {
    while (registers_.depth > depth_ + 1) {
      registers_.stack.emplace_back();
      machine_.return_inline(control_base_);
    }
  }

  void wait(Address pc, const Integer& weight) {
    const Question question = revealer_.waiting_on;
    if (revealer_.waiting_answer.status == Knowledge::Answer::Status::kForgotten) {
      (revealer_.schedule.*(keep_more_ ? &Schedule::record_all_like : &Schedule::record))(
          question, revealer_.clock());
      return lose_pass();
    }

    waiting_.add(pc, weight, ways_);
    if (waiting_.bytes() > budget_.limits().memory_bytes / kWaitingShareOfMemory)
      throw TooManyStates();
  }

  Machine& machine_;
  Registers& registers_;
  Budget& budget_;
  const FunctionCode& function_;
  const Expansion& expansion_;
  const Variables carried_;
  const std::vector<Value> outer_variables_;
  const std::size_t stack_base_;
  const std::size_t control_base_;
  const std::int64_t depth_;
  Revealer revealer_;
  WaitingRuns waiting_;
  double runs_left_;

  // One pass.

  std::optional<Mixer> mixer_;
  /// For the present bucket, by pool and knowledge.
  std::map<std::vector<std::uint64_t>, std::optional<std::vector<SumOutcome>>> sums_;

  double runs_in_pass_ = 0;
  std::optional<double> runs_until_restart_;
  bool keep_more_ = false;

  /// The present run weighs this many times the one that it was split from.
  Integer ways_;
};

bool worth_merging(const Expansion& expansion, const Options& options) {
  if (!std::all_of(expansion.begin(), expansion.end(), HiddenPool::can_hide)) return false;
  if (std::any_of(expansion.begin(), expansion.end(),
                  [](const ExpandedDice& dice) { return dice.count > 1; })) {
    return count_cases(expansion) > options.merge_above;
  }
  return expansion.size() > 1 && count_cases(expansion) > options.merge_above * kNumbersOnlyFactor;
}

std::optional<Distribution> merge_runs(Machine& machine, const FunctionCode& function,
                                       const Expansion& expansion, Text& obstacle) {
  // On the heap, so that deep recursion does not fill the stack with mergers.
  return std::make_unique<Merger>(machine, function, expansion)->run(obstacle);
}

}  // namespace sortes::dice
