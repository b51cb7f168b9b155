#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "draw/people.hpp"

namespace sortes::draw {

/// Finds the people whom a user names. The list must outlive it.
class Directory {
 public:
  explicit Directory(const Names& names) : names_(names) {}

  /// Every line with that name, or the one line that "Wen Lau #2" means. Letter case matters only
  /// where it tells two names apart. Refuses a name that is not on the list.
  Group find(std::string_view typed);

  /// One person for each name. Namesakes must be numbered, or be named as often as they occur.
  Group find_each(const std::vector<std::string>& typed);

  /// That copy, from 1, of exactly that name.
  std::optional<Position> find_copy(std::string_view name, std::uint32_t copy);

 private:
  const Group* exactly(std::string_view name);
  Group spelled_like(const std::string& name);
  [[noreturn]] void refuse(const std::string& name) const;

  const Names& names_;
  // Built on first use, since most draws name nobody.
  std::unordered_map<std::string_view, Group> by_name_;
  std::unordered_map<std::string, Group> by_folded_name_;
};

}  // namespace sortes::draw
