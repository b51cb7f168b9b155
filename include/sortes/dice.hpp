#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "sortes/common.hpp"

namespace sortes {
inline namespace v1 {

/// A distribution over integers. Immutable, cheap to copy, and safe to share between threads.
class Die {
 public:
  /// The empty die, which has no outcomes.
  Die() = default;
  /// The odds of an expression such as "4d6kh3", or of a program with exactly one output.
  explicit Die(std::string_view expression, const Limits& limits = {});

  /// Exactly those that can occur, ascending.
  std::vector<std::int64_t> values() const;

  // These throw the Error "empty_die" for the empty die.
  Chance exactly(std::int64_t value) const;
  Chance at_least(std::int64_t value) const;
  Chance at_most(std::int64_t value) const;
  double mean() const;
  double standard_deviation() const;

  /// False if the weights grew too large and were rounded.
  bool exact() const;
  /// A bound on the error of each chance; 0 when exact.
  double error_bound() const;
  /// Where an explosion stopped at some depth, a bound on the probability affected; otherwise 0.
  double cut_off() const;

  // Each operand is rolled on its own, so `die.plus(die)` is two dice.
  Die plus(const Die& other, const Limits& limits = {}) const;
  Die minus(const Die& other, const Limits& limits = {}) const;
  /// The sum of `count` such dice.
  Die repeated(std::int64_t count, const Limits& limits = {}) const;

 private:
  friend struct DieAccess;
  struct Data;
  std::shared_ptr<const Data> data_;
};

struct Output {
  /// Its name in the program, "output N", or a bare expression's own text.
  std::string name;
  Die die;
};

struct Evaluation {
  std::vector<Output> outputs;
  std::vector<Message> warnings;
};

/// Runs an AnyDice program, or dice in table notation.
Evaluation evaluate(std::string_view program, const Limits& limits = {});

}  // namespace v1
}  // namespace sortes
