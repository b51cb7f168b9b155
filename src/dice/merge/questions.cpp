// The Revealer's side that faces knowledge: sums, counts and positions as plain questions.

#include <algorithm>
#include <utility>

#include "dice/merge/revealer.hpp"
#include "dice/values/scalar.hpp"

namespace sortes::dice {
namespace {

// A hidden value holds the index of its pool, and above that whether the roll has been reversed.
constexpr std::int64_t kReversed = 1 << 16;

Index pool_of(const Value& hidden) { return static_cast<Index>(hidden.number()); }
bool is_reversed(const Value& roll) { return (roll.number() & kReversed) != 0; }

}  // namespace

Revealer::Revealer(std::vector<HiddenPool> hidden, Registers& registers, Functions& functions,
                   Budget& budget)
    : pools(std::move(hidden)),
      schedule(pools),
      knowledge(pools.size()),
      registers_(registers),
      functions_(functions),
      budget_(budget),
      control_base_(registers.control.size()) {}

const Clock& Revealer::clock() {
  clock_.clear();
  for (std::size_t level = control_base_; level < registers_.control.size(); ++level) {
    clock_.push_back(registers_.control[level].start);
    clock_.push_back(registers_.control[level].turn);
  }
  // The -1 puts an instruction before anything inside the loop or call that it starts.
  for (const std::int64_t part : {std::int64_t{pc_}, std::int64_t{-1}, scan.stage, scan.step})
    clock_.push_back(part);
  return clock_;
}

void Revealer::begin(Address pc, std::int64_t stage) {
  pc_ = pc;
  scan.stage = stage;
  terms_.clear();
}

std::optional<Index> Revealer::ask(Question question) {
  const HiddenPool& pool = pools[question.pool];
  if (question.kind == Question::Kind::kBoundary) {
    if (question.index == 0) return 0;
    if (question.index == pool.faces()) return pool.dice();
  }
  if (watching) schedule.record(question, clock());
  const Knowledge::Answer answer = knowledge[question.pool].ask(question);
  if (answer.status == Knowledge::Answer::Status::kKnown) return answer.index;
  waiting_on = question;
  waiting_answer = answer;
  return std::nullopt;
}

std::optional<std::int64_t> Revealer::sum_terms(const Value& roll) {
  budget_.spend(terms_.size());
  for (const Term& term : terms_) {
    if (term.boundary < scan.step || term.coefficient == 0) continue;
    scan.step = term.boundary;
    const auto before = ask({Question::Kind::kBoundary, pool_of(roll), term.boundary});
    if (!before) return std::nullopt;
    scan.total += term.coefficient * *before;
  }
  return std::exchange(scan, {}).total;
}

std::int64_t Revealer::length(const Value& roll) const { return pools[pool_of(roll)].dice(); }

Value Revealer::reversed(const Value& roll) { return {roll.kind(), roll.number() ^ kReversed}; }

Value Revealer::sorted(const Value& roll) { return {roll.kind(), roll.number() & ~kReversed}; }

std::optional<std::int64_t> Revealer::value_at(const Value& roll, std::int64_t position) {
  const auto index = static_cast<Index>(is_reversed(roll) ? length(roll) - 1 - position : position);
  const auto face = ask({Question::Kind::kPosition, pool_of(roll), index});
  if (!face) return std::nullopt;
  return pools[pool_of(roll)].value(*face);
}

std::optional<std::int64_t> Revealer::element(const Value& roll, std::int64_t position,
                                              Address pc) {
  begin(pc, 0);
  return value_at(roll, position);
}

std::optional<std::int64_t> Revealer::sum_positions(const Value& roll, const Value& positions) {
  const HiddenPool& pool = pools[pool_of(roll)];
  const std::int64_t count =
      positions.is_number() ? 1 : static_cast<std::int64_t>(positions.sequence().size());
  for (; scan.step < count; ++scan.step) {
    budget_.spend(2);
    const std::int64_t position =
        positions.is_number() ? positions.number() : positions.sequence()[scan.step];
    if (position < 1 || position > pool.dice()) continue;
    const auto face = value_at(roll, position - 1);
    if (!face) return std::nullopt;
    scan.total = checked_add(scan.total, *face);
  }
  return std::exchange(scan, {}).total;
}

std::optional<std::int64_t> Revealer::count_comparing(const Value& roll, BinaryOperator op,
                                                      std::int64_t number, bool flipped) {
  const HiddenPool& pool = pools[pool_of(roll)];
  const std::int64_t order_of_earlier = pool.descending() != flipped ? 1 : -1;
  const std::int64_t earlier = apply_scalar(op, order_of_earlier, 0);
  const std::int64_t equal = apply_scalar(op, 0, 0);
  const std::int64_t later = apply_scalar(op, -order_of_earlier, 0);
  add_term(pool.faces_before(number, false), earlier - equal);
  add_term(pool.faces_before(number, true), equal - later);
  add_term(pool.faces(), later);
  return sum_terms(roll);
}

std::optional<std::int64_t> Revealer::count_among(const Value& roll,
                                                  std::span<const std::int64_t> wanted) {
  const HiddenPool& pool = pools[pool_of(roll)];
  for (const std::int64_t value : wanted) {
    add_term(pool.faces_before(value, false), -1);
    add_term(pool.faces_before(value, true), 1);
  }
  return sum_terms(roll);
}

void Revealer::add_term(Index boundary, std::int64_t coefficient) {
  const auto place = std::partition_point(
      terms_.begin(), terms_.end(), [&](const Term& term) { return term.boundary < boundary; });
  if (place != terms_.end() && place->boundary == boundary) {
    place->coefficient += coefficient;
  } else {
    terms_.insert(place, {boundary, coefficient});
  }
}

bool Revealer::reveal_sum(Value& value, Address pc, std::int64_t stage) {
  if (!value.is_hidden_roll()) return true;
  begin(pc, stage);
  const Question question{Question::Kind::kSum, pool_of(value)};
  if (watching) schedule.record(question, clock());
  if (const auto sum = knowledge[question.pool].sum) {
    value = *sum;
    return true;
  }
  waiting_on = question;
  waiting_answer = {Knowledge::Answer::Status::kOpen};
  return false;
}

bool Revealer::reveal(Value& value, Address pc, std::int64_t stage) {
  const bool is_roll = value.is_hidden_roll();
  if (!is_roll && value.kind() != Value::Kind::kHiddenNumber) return true;
  begin(pc, stage);
  Sequence faces;
  for (std::int64_t position = 0; position < length(value); ++position) {
    const auto face = value_at(value, position);
    if (!face) return false;
    if (!is_roll) {
      value = *face;
      return true;
    }
    faces.push_back(*face);
  }
  budget_.spend(4 * faces.size());
  ++whole_rolls;
  value = Value(std::move(faces));
  return true;
}

}  // namespace sortes::dice
