#include "sortes/dice.hpp"

#include <algorithm>
#include <limits>

#include "dice/evaluate.hpp"
#include "exact/kernels.hpp"
#include "exact/statistics.hpp"
#include "library/boundary.hpp"

namespace sortes {
inline namespace v1 {

struct Die::Data {
  Distribution distribution;
};

struct DieAccess {
  static Die wrap(Distribution distribution) {
    Die die;
    die.data_ = std::make_shared<const Die::Data>(Die::Data{std::move(distribution)});
    return die;
  }
  static Distribution unwrap(const Die& die) {
    return die.data_ ? die.data_->distribution : Distribution();
  }
};

namespace {

Distribution outcomes_of(const Die& die) {
  Distribution distribution = DieAccess::unwrap(die);
  if (distribution.empty()) {
    throw Error({.code = "empty_die", .text = "The empty die has no outcomes."}, false);
  }
  return distribution;
}

Chance chance_between(const Die& die, std::int64_t low, std::int64_t high) {
  const Distribution distribution = outcomes_of(die);
  const auto values = distribution.values();
  Integer weight;
  for (auto value = std::lower_bound(values.begin(), values.end(), low);
       value != values.end() && *value <= high; ++value) {
    weight += distribution.weight(value - values.begin());
  }
  Chance chance{.p = ratio(weight, distribution.total())};
  if (distribution.exact()) chance.fraction = Fraction(weight, distribution.total()).to_string();
  return chance;
}

Die compute(const Limits& limits, const std::function<Distribution(const Arithmetic&)>& work) try {
  Budget budget = library::budget_for(limits);
  return DieAccess::wrap(work(Arithmetic(budget)));
} catch (const std::exception&) {
  library::rethrow_as_error();
}

}  // namespace

Die::Die(std::string_view expression, const Limits& limits) {
  const std::vector<Output> outputs = evaluate(expression, limits).outputs;
  if (outputs.size() != 1) {
    throw Error({.code = "not_one_output",
                 .text = "A die needs exactly one output, but this program has " +
                         std::to_string(outputs.size()) + ".",
                 .hint = "sortes::evaluate gives every output."},
                false);
  }
  *this = outputs.front().die;
}

std::vector<std::int64_t> Die::values() const {
  const Distribution distribution = DieAccess::unwrap(*this);
  return {distribution.values().begin(), distribution.values().end()};
}

Chance Die::exactly(std::int64_t value) const { return chance_between(*this, value, value); }

Chance Die::at_least(std::int64_t value) const {
  return chance_between(*this, value, std::numeric_limits<std::int64_t>::max());
}

Chance Die::at_most(std::int64_t value) const {
  return chance_between(*this, std::numeric_limits<std::int64_t>::min(), value);
}

double Die::mean() const { return statistics(outcomes_of(*this)).mean; }

double Die::standard_deviation() const { return statistics(outcomes_of(*this)).deviation; }

bool Die::exact() const { return DieAccess::unwrap(*this).exact(); }

double Die::error_bound() const { return DieAccess::unwrap(*this).accuracy().rounding; }

double Die::cut_off() const { return DieAccess::unwrap(*this).accuracy().cut_off; }

Die Die::plus(const Die& other, const Limits& limits) const {
  return compute(limits, [&](const Arithmetic& arithmetic) {
    return add(DieAccess::unwrap(*this), DieAccess::unwrap(other), arithmetic);
  });
}

Die Die::minus(const Die& other, const Limits& limits) const {
  return compute(limits, [&](const Arithmetic& arithmetic) {
    return add(DieAccess::unwrap(*this), negate(DieAccess::unwrap(other)), arithmetic);
  });
}

Die Die::repeated(std::int64_t count, const Limits& limits) const {
  return compute(limits, [&](const Arithmetic& arithmetic) {
    return repeat(DieAccess::unwrap(*this), count, arithmetic);
  });
}

Evaluation evaluate(std::string_view program, const Limits& limits) try {
  Budget budget = library::budget_for(limits);
  const dice::Evaluation found = dice::evaluate(program, budget);
  Evaluation evaluation;
  for (const dice::NamedOutput& output : found.outputs) {
    const std::string by_number = "output " + std::to_string(evaluation.outputs.size() + 1);
    evaluation.outputs.push_back(
        {output.name.value_or(by_number), DieAccess::wrap(output.distribution)});
  }
  for (const Diagnostic& warning : found.warnings) {
    evaluation.warnings.push_back(library::message_of(warning));
  }
  return evaluation;
} catch (const std::exception&) {
  library::rethrow_as_error();
}

}  // namespace v1
}  // namespace sortes
