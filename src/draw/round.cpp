#include "draw/round.hpp"

#include <algorithm>

#include "base/diagnostic.hpp"
#include "draw/directory.hpp"
#include "draw/limits.hpp"
#include "draw/pick.hpp"
#include "random/shuffle.hpp"

namespace sortes::draw {
namespace {

bool begins_round(const RoundStep& step) { return step.new_round_after.has_value(); }

std::int64_t rounds_begun(const std::vector<RoundStep>& steps) {
  return std::count_if(steps.begin(), steps.end(), begins_round);
}

void add_step(Round& round, RoundStep step) {
  round.number += begins_round(step) ? 1 : 0;
  round.steps.push_back(std::move(step));
  // Old rounds are forgotten whole, so what remains starts with the step that began one.
  while (rounds_begun(round.steps) > static_cast<std::int64_t>(kRoundsRemembered)) {
    round.steps.erase(round.steps.begin(),
                      std::find_if(round.steps.begin() + 1, round.steps.end(), begins_round));
  }
}

}  // namespace

Group pick_turns(const TurnRules& rules, random::Stream& stream) {
  require_names(rules.names);
  if (rules.count > rules.names) {
    throw bad_input(
        "too_few_present",
        tr("Cannot pick %1 without repeats: only %2 %{2:name is|names are} in the draw.",
           rules.count, rules.names));
  }
  Group pool = rules.waiting;
  Group picked = random::sample(pool, std::min(rules.count, pool.size()), stream);
  if (picked.empty() && rules.last && rules.names > 1) {
    pool = everyone_but(rules.names, {*rules.last});
    picked = random::sample(pool, 1, stream);
  }
  pool = everyone_but(rules.names, picked);
  const Group rest = random::sample(pool, rules.count - picked.size(), stream);
  picked.insert(picked.end(), rest.begin(), rest.end());
  return picked;
}

std::vector<Person> Round::had_a_turn() const {
  std::vector<Person> people;
  for (const RoundStep& step : steps) {
    if (begins_round(step)) people.clear();
    const auto first = static_cast<std::ptrdiff_t>(step.new_round_after.value_or(0));
    people.insert(people.end(), step.picked.begin() + first, step.picked.end());
  }
  return people;
}

TurnRules Round::next_turn(const Names& names, const Group& present, std::size_t count) const {
  Directory directory(names);
  std::vector<bool> had(names.size());
  std::optional<Position> last;
  for (const Person& person : had_a_turn()) {
    last = directory.find_copy(person.name, person.copy);
    if (last) had[*last] = true;
  }
  TurnRules rules{present.size(), count, {}, std::nullopt};
  for (Position index = 0; index < present.size(); ++index) {
    if (!had[present[index]]) rules.waiting.push_back(index);
    if (present[index] == last) rules.last = index;
  }
  return rules;
}

void Round::record(const Names& names, const Group& picked, const TurnRules& rules) {
  const std::vector<std::uint32_t> copies = copy_numbers(names);
  RoundStep step;
  for (const Position position : picked) {
    step.picked.push_back({names[position], copies[position]});
  }
  if (picked.size() > rules.waiting.size()) step.new_round_after = rules.waiting.size();
  add_step(*this, std::move(step));
}

void Round::reset() {
  if (!had_a_turn().empty()) {
    add_step(*this, {{}, 0});
  }
}

bool Round::can_undo() const {
  const bool remembers_the_start = rounds_begun(steps) == number - 1;
  return steps.size() > (remembers_the_start ? 0U : 1U);
}

RoundStep Round::undo() {
  if (!can_undo()) {
    throw bad_input("nothing_to_undo", tr("There is nothing to undo in this round."));
  }
  RoundStep step = std::move(steps.back());
  steps.pop_back();
  number -= begins_round(step) ? 1 : 0;
  return step;
}

bool Round::is_consistent() const {
  const auto is_whole = [](const RoundStep& step) {
    return begins_round(step) ? step.new_round_after <= step.picked.size() : !step.picked.empty();
  };
  const std::int64_t forgotten = number - 1 - rounds_begun(steps);
  return std::all_of(steps.begin(), steps.end(), is_whole) &&
         (forgotten == 0 || (forgotten > 0 && !steps.empty() && begins_round(steps.front())));
}

}  // namespace sortes::draw
