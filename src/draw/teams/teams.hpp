#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "base/budget.hpp"
#include "draw/teams/rules.hpp"
#include "random/stream.hpp"

namespace sortes::draw {

struct Split {
  std::vector<Group> teams;  ///< The larger teams first.
  bool uniform = true;       ///< False if a search found it: valid, but not proven uniform.
};

/// The released method teams-1 of docs/receipts.md, so its steps cannot change.
Split make_teams(const TeamRules& rules, random::Stream& stream, Budget& budget);

/// A number of teams, refused unless each team can have someone in it.
std::size_t checked_team_count(std::size_t people, std::int64_t teams);

/// The fewest teams of at most `size` that hold everyone.
std::size_t teams_of_size(std::size_t people, std::int64_t size);

}  // namespace sortes::draw
