#include "draw/directory.hpp"

#include <algorithm>
#include <charconv>
#include <map>

#include "base/diagnostic.hpp"
#include "draw/limits.hpp"
#include "draw/lists/clean.hpp"

namespace sortes::draw {

const Group* Directory::exactly(std::string_view name) {
  if (by_name_.empty()) {
    by_name_.reserve(names_.size());
    for (Position position = 0; position < names_.size(); ++position) {
      by_name_[names_[position]].push_back(position);
    }
  }
  const auto found = by_name_.find(name);
  return found == by_name_.end() ? nullptr : &found->second;
}

Group Directory::spelled_like(const std::string& name) {
  if (const Group* const exact = exactly(name)) return *exact;
  if (by_folded_name_.empty()) {
    for (Position position = 0; position < names_.size(); ++position) {
      by_folded_name_[fold(names_[position])].push_back(position);
    }
  }
  const auto found = by_folded_name_.find(fold(name));
  if (found == by_folded_name_.end()) {
    return {};
  }
  const Group& group = found->second;
  const auto same = [&](Position position) { return names_[position] == names_[group.front()]; };
  return std::all_of(group.begin(), group.end(), same) ? group : Group{};
}

void Directory::refuse(const std::string& name) const {
  // In any order, since lists often put the surname first.
  constexpr std::size_t kMostWords = 8;
  const std::vector<std::string> words = folded_words(name, kMostWords);
  Group similar;
  for (Position position = 0; position < names_.size() && similar.size() <= kNamesInMessage;
       ++position) {
    const std::string listed = fold(names_[position]);
    const auto occurs = [&](const std::string& word) {
      return listed.find(word) != std::string::npos;
    };
    if (!words.empty() && std::all_of(words.begin(), words.end(), occurs))
      similar.push_back(position);
  }
  throw bad_input("unknown_name", tr("“%1” is not on the list.", name))
      .hint(similar.empty() ? tr("Write the whole name, as the list has it.")
                            : tr("Did you mean: %1?", list_people(names_, similar)));
}

Group Directory::find(std::string_view typed) {
  const std::string name = clean(typed);
  if (Group group = spelled_like(name); !group.empty()) return group;
  if (const std::size_t mark = name.rfind('#'); mark != std::string::npos) {
    std::size_t copy = 0;
    const char* const end = name.data() + name.size();
    const bool is_number = std::from_chars(name.data() + mark + 1, end, copy).ptr == end;
    const Group group = spelled_like(clean(name.substr(0, mark)));
    if (is_number && copy >= 1 && copy <= group.size()) {
      return {group[copy - 1]};
    }
  }
  refuse(name);
}

Group Directory::find_each(const std::vector<std::string>& typed) {
  std::map<Group, std::size_t> mentions;
  Group people;
  for (const std::string& name : typed) {
    const Group lines = find(name);
    people.push_back(lines[mentions[lines]++ % lines.size()]);
  }
  for (const auto& [lines, count] : mentions) {
    if (count < lines.size()) {
      const std::string& name = names_[lines.front()];
      throw bad_input("namesakes",
                      tr("“%1” is on the list %2 %{2:time|times}.", name, lines.size()))
          .hint(tr("Say which: “%1 #1” is the first and “%1 #2” the second.", name));
    }
  }
  return people;
}

std::optional<Position> Directory::find_copy(std::string_view name, std::uint32_t copy) {
  const Group* const lines = exactly(name);
  if (lines == nullptr || copy == 0 || copy > lines->size()) return std::nullopt;
  return (*lines)[copy - 1];
}

}  // namespace sortes::draw
