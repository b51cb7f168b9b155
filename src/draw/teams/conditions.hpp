#pragma once

#include <cstddef>
#include <vector>

#include "draw/teams/rules.hpp"

namespace sortes::draw {

/// Two people who must, or must not, share a team.
struct Pair {
  Position first = 0;
  Position second = 0;
  bool together = false;

  bool is_broken(const std::vector<Position>& team_of) const {
    return (team_of[first] == team_of[second]) != together;
  }
};

/// The rules reduced to what dealing and searching need.
struct Conditions {
  std::size_t people = 0;
  std::size_t teams = 0;
  std::vector<Group> levels;  ///< Who has each balanced value; one group of all if there is none.
  std::vector<Pair> pairs;    ///< Each pair once.
};

/// Refuses conditions that plainly cannot be met, naming them.
Conditions reduce_rules(const TeamRules& rules);

}  // namespace sortes::draw
