#include "lockers/solver/cases.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <map>
#include <numeric>

#include "lockers/limits.hpp"
#include "lockers/solver/position.hpp"

namespace sortes::lockers {
namespace {

// What a renaming of tokens does to the first decisions: the decision that each one becomes.
using Symmetry = std::vector<int>;

// Steps through the renamings that take players to players, and other tokens to other tokens.
bool next_renaming(std::vector<int>& renaming, int players) {
  return std::next_permutation(renaming.begin() + players, renaming.end()) ||
         std::next_permutation(renaming.begin(), renaming.begin() + players);
}

// The renamings under which the first `decided` decisions only change places with each other.
std::vector<Symmetry> symmetries_of(const Problem& problem, int decided, Budget& budget) {
  const TableShape& shape = problem.shape();
  const std::vector<int>& order = problem.order();
  std::vector<int> place(order.size());
  for (int index = 0; index < shape.size(); ++index) {
    place[order[index]] = index;
  }
  std::vector<int> renaming(problem.game().distinct_tokens());
  std::iota(renaming.begin(), renaming.end(), 0);
  std::vector<Symmetry> symmetries;
  Symmetry symmetry;
  for (bool more = true; more; more = next_renaming(renaming, problem.game().players)) {
    symmetry.clear();
    for (int index = 0; index < decided; ++index) {
      const TableShape::Entry& entry = shape[order[index]];
      const int image =
          entry.parent == TableShape::kNone
              ? shape.first(renaming[entry.player])
              : shape.after(order[symmetry[place[entry.parent]]], renaming[entry.token]);
      if (place[image] >= decided) {
        break;
      }
      symmetry.push_back(place[image]);
    }
    budget.spend(symmetry.size() + 1);
    if (static_cast<int>(symmetry.size()) == decided) {
      symmetries.push_back(symmetry);
    }
  }
  return symmetries;
}

// The least of an opening's images, each with its boxes renamed in order of first use.
Choices canonical(const Choices& boxes, const std::vector<Symmetry>& symmetries) {
  Choices least = boxes;
  for (const Symmetry& symmetry : symmetries) {
    std::array<std::uint8_t, kMaxTableBoxes> names{};
    names.fill(kUnchosen);
    std::uint8_t named = 0;
    bool is_less = false;
    for (std::size_t index = 0; index < boxes.size(); ++index) {
      std::uint8_t& name = names[boxes[symmetry[index]]];
      if (name == kUnchosen) {
        name = named++;
      }
      if (!is_less && name > least[index]) {
        break;
      }
      is_less = is_less || name < least[index];
      least[index] = name;
    }
  }
  return least;
}

// The cases that have one more decision.
std::vector<Case> extend(const std::vector<Case>& cases, const Problem& problem, Budget& budget) {
  const int decided = static_cast<int>(cases.front().boxes.size());
  const std::vector<Symmetry> symmetries = symmetries_of(problem, decided + 1, budget);
  std::map<Choices, std::uint64_t> copies;
  Position position(problem);
  for (const Case& shorter : cases) {
    position.go_to(shorter.boxes);
    Choices boxes = shorter.boxes;
    boxes.push_back(0);
    for (BoxSet left = position.candidates(); left != 0; left &= left - 1) {
      budget.spend(symmetries.size() * decided + 1);
      boxes.back() = static_cast<std::uint8_t>(std::countr_zero(left));
      copies[canonical(boxes, symmetries)] += shorter.copies;
    }
  }
  std::vector<Case> longer;
  longer.reserve(copies.size());
  for (const auto& [boxes, count] : copies) {
    longer.push_back({boxes, count});
  }
  return longer;
}

}  // namespace

std::vector<Case> split_into_cases(const Problem& problem, Budget& budget) {
  std::vector<Case> cases(1);
  for (int decided = 0; decided < problem.shape().size(); ++decided) {
    // Most symmetries appear only when a stage is whole, so a stage is worth finishing.
    if (cases.size() >= (problem.is_between_stages(decided) ? kEnoughCases : kMostCasesToExtend)) {
      break;
    }
    cases = extend(cases, problem, budget);
  }
  return cases;
}

}  // namespace sortes::lockers
