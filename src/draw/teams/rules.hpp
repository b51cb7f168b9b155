#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "draw/people.hpp"

namespace sortes::draw {

/// A division into teams, as a receipt records it.
struct TeamRules {
  Names names;
  std::size_t teams = 0;
  std::vector<Group> apart;          ///< No two of a group share a team.
  std::vector<Group> together;       ///< All of a group share a team.
  std::vector<Group> avoid;          ///< Earlier teams: as `apart`, except for those kept together.
  std::vector<std::string> balance;  ///< A value for each name, or none at all.

  bool has_conditions() const {
    return !apart.empty() || !together.empty() || !avoid.empty() || !balance.empty();
  }
};

}  // namespace sortes::draw
