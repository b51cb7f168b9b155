#include "draw/teams/teams.hpp"

#include <algorithm>

#include "base/diagnostic.hpp"
#include "draw/pick.hpp"
#include "draw/teams/conditions.hpp"
#include "draw/teams/deal.hpp"
#include "draw/teams/search.hpp"

namespace sortes::draw {
namespace {

/// People dealt, over all tries, before fair dealing gives way to the search: 166,666 tries for a
/// class of 30. It counts tries and not seconds so that a replay is exact, and is part of teams-1.
constexpr std::size_t kPeopleDealt = 5'000'000;

std::vector<Group> deal_round_the_table(const Group& order, std::size_t count) {
  std::vector<Group> teams(count);
  for (std::size_t index = 0; index < order.size(); ++index) {
    teams[index % count].push_back(order[index]);
  }
  return teams;
}

/// Members are in list order, so that the order gives away nothing about levels.
std::vector<Group> gather(const std::vector<Position>& team_of, std::size_t count) {
  std::vector<Group> teams(count);
  for (Position person = 0; person < team_of.size(); ++person) {
    teams[team_of[person]].push_back(person);
  }
  std::stable_sort(teams.begin(), teams.end(),
                   [](const Group& a, const Group& b) { return a.size() > b.size(); });
  return teams;
}

}  // namespace

Split make_teams(const TeamRules& rules, random::Stream& stream, Budget& budget) {
  const std::size_t people = rules.names.size();
  if (!rules.has_conditions()) {
    return {deal_round_the_table(shuffle(people, stream), rules.teams), true};
  }
  const Conditions conditions = reduce_rules(rules);
  Dealer dealer(conditions);
  for (std::size_t tries = 0; tries < kPeopleDealt / people; ++tries) {
    budget.spend(people);
    if (dealer.try_deal(stream)) {
      return {gather(dealer.team_of(), rules.teams), true};
    }
  }
  if (const std::optional<std::vector<Position>> found = search_split(conditions, stream, budget)) {
    return {gather(*found, rules.teams), false};
  }
  throw over_limit("split_not_found", tr("A split that meets all the conditions was not found."))
      .hint(tr("One may still exist. Try again, drop a condition, or make more teams."));
}

std::size_t checked_team_count(std::size_t people, std::int64_t teams) {
  require_names(people);
  if (teams < 1) {
    throw bad_input("bad_team_count", tr("There must be at least 1 team, not %1.", teams));
  }
  if (teams > static_cast<std::int64_t>(people)) {
    throw bad_input(
        "bad_team_count",
        tr("Cannot make %1 %{1:team|teams}: only %2 %{2:name is|names are} in the draw.", teams,
           people));
  }
  return static_cast<std::size_t>(teams);
}

std::size_t teams_of_size(std::size_t people, std::int64_t size) {
  require_names(people);
  if (size < 1) {
    throw bad_input("bad_team_size", tr("A team must have at least 1 member, not %1.", size));
  }
  return static_cast<std::size_t>((static_cast<std::int64_t>(people) - 1) / size + 1);
}

}  // namespace sortes::draw
