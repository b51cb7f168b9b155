#include "api/draws/methods.hpp"

#include <algorithm>
#include <charconv>

#include "api/draws/fields.hpp"
#include "api/draws/roll.hpp"
#include "draw/pick.hpp"
#include "draw/round.hpp"
#include "draw/teams/teams.hpp"

namespace sortes::api::draws {
namespace {

/// Exactly as recorded: cleaning them again would tie a replay to one version of Unicode.
draw::Names recorded_names(const Request& rules) {
  draw::Names names;
  for (std::string& name : rules.texts("names")) draw::add_name(names, std::move(name));
  return names;
}

Outcome outcome_of(const draw::Names& names, const draw::Group& positions) {
  Outcome outcome;
  outcome.recorded["result"] = names_json(names, positions);
  outcome.extras["positions"] = positions;
  return outcome;
}

std::vector<std::uint64_t> recorded_weights(const Request& rules, std::size_t names) {
  std::vector<std::uint64_t> weights;
  if (!rules.has("weights")) return weights;
  for (const std::string& cell : read_column(rules, "weights", names)) {
    const char* const end = cell.data() + cell.size();
    const auto [stop, error] = std::from_chars(cell.data(), end, weights.emplace_back());
    if (error != std::errc{} || stop != end) {
      throw bad_input("bad_request",
                      tr("The field \"%1\" must hold a whole number within 64 bits.", "weights"));
    }
  }
  return weights;
}

Outcome run_pick(const Request& rules, random::Stream& stream, Budget& budget) {
  const draw::Names names = recorded_names(rules);
  const draw::PickRules pick{names.size(), draw::checked_count(rules.integer("count")),
                             rules.flag("replace"), recorded_weights(rules, names.size())};
  const draw::Group picked = draw::pick(pick, stream, budget);
  double bytes = 0;
  for (const draw::Position position : picked) bytes += static_cast<double>(names[position].size());
  budget.require_memory(2 * bytes);  // With replacement, a short list can give a huge result.
  return outcome_of(names, picked);
}

Outcome run_shuffle(const Request& rules, random::Stream& stream, Budget& /*budget*/) {
  const draw::Names names = recorded_names(rules);
  return outcome_of(names, draw::shuffle(names.size(), stream));
}

Outcome run_round(const Request& rules, random::Stream& stream, Budget& /*budget*/) {
  const draw::Names names = recorded_names(rules);
  draw::TurnRules turn{names.size(), draw::checked_count(rules.integer("count")),
                       read_positions(rules.field("waiting"), "waiting", names.size())};
  if (rules.has("last")) turn.last = read_position(rules.field("last"), "last", names.size());
  return outcome_of(names, draw::pick_turns(turn, stream));
}

Outcome run_number(const Request& rules, random::Stream& stream, Budget& budget) {
  const Integer low = read_big_integer(rules.field("low"), "low");
  const Integer high = read_big_integer(rules.field("high"), "high");
  const draw::NumberRules numbers{draw::checked_span(low, high),
                                  draw::checked_count(rules.integer("count")),
                                  rules.flag("unique")};
  Outcome outcome;
  Json& result = outcome.recorded["result"];
  for (const std::uint64_t offset : draw::draw_numbers(numbers, stream, budget)) {
    result.push_back(big_integer_json(low + offset));
  }
  return outcome;
}

std::vector<draw::Group> recorded_groups(const Request& rules, const char* name,
                                         std::size_t names) {
  std::vector<draw::Group> groups;
  if (!rules.has(name)) return groups;
  for (const Json& group : require_list(rules.field(name), name))
    groups.push_back(read_positions(group, name, names));
  return groups;
}

Outcome run_teams(const Request& rules, random::Stream& stream, Budget& budget) {
  draw::TeamRules teams{.names = recorded_names(rules)};
  const std::size_t people = teams.names.size();
  teams.teams = draw::checked_team_count(people, rules.integer("teams"));
  teams.apart = recorded_groups(rules, "apart", people);
  teams.together = recorded_groups(rules, "together", people);
  teams.avoid = recorded_groups(rules, "avoid", people);
  if (rules.has("balance")) teams.balance = read_column(rules, "balance", people);
  const draw::Split split = draw::make_teams(teams, stream, budget);
  Outcome outcome;
  for (const draw::Group& team : split.teams)
    outcome.recorded["result"].push_back(names_json(teams.names, team));
  outcome.recorded["uniform"] = split.uniform;
  outcome.extras["positions"] = split.teams;
  outcome.extras["private"] = teams.has_conditions();
  return outcome;
}

}  // namespace

Outcome Method::replay(const Json& rules, const random::Seed& seed, Budget& budget) const {
  const Request request(rules);
  // A field that the method ignores would let a receipt show a rule that was never applied.
  for (const auto& item : rules.items()) {
    if (std::find(fields.begin(), fields.end(), item.key()) == fields.end()) {
      throw bad_input("bad_request", tr("The method %1 has no field \"%2\".", name, item.key()));
    }
  }
  if (audit != nullptr) audit(request, budget);
  random::Stream stream(seed);
  return run(request, stream, budget);
}

const Method& find_method(std::string_view name) {
  static const std::vector<Method> methods = {
      {kPickMethod, {"names", "count", "replace", "weights"}, run_pick},
      {kShuffleMethod, {"names"}, run_shuffle},
      {kNumberMethod, {"low", "high", "count", "unique"}, run_number},
      {kTeamsMethod, {"names", "teams", "apart", "together", "avoid", "balance"}, run_teams},
      {kRoundMethod, {"names", "count", "waiting", "last"}, run_round},
      {kRollDiceMethod, {"expression", "count"}, run_roll_dice},
      {kRollWeightedMethod,
       {"expression", "count", "distribution"},
       run_roll_weighted,
       audit_roll_weighted},
  };
  for (const Method& method : methods) {
    if (method.name == name) return method;
  }
  throw bad_input("unknown_method",
                  tr("This version of sortes does not know the method “%1”.", name))
      .hint(tr("It may come from a newer version."));
}

}  // namespace sortes::api::draws
