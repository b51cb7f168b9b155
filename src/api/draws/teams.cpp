#include "draw/teams/teams.hpp"

#include <algorithm>
#include <map>

#include "api/draws/attendance.hpp"
#include "api/draws/fields.hpp"
#include "api/draws/handlers.hpp"
#include "api/draws/methods.hpp"
#include "api/draws/receipt.hpp"
#include "draw/lists/clean.hpp"

namespace sortes::api::draws {
namespace {

std::size_t read_team_count(const Request& request, std::size_t people) {
  if (request.has("count") == request.has("size")) {
    throw bad_input("count_or_size", tr("Give either the number of teams or their size."));
  }
  return request.has("size") ? draw::teams_of_size(people, request.integer("size"))
                             : draw::checked_team_count(people, request.integer("count"));
}

draw::Group read_group(const Json& persons, const char* field, Attendance& attendance) {
  std::vector<std::string> typed;
  draw::Group group;
  for (const Json& person : require_list(persons, field)) {
    if (person.is_string()) {
      typed.push_back(person.get<std::string>());
    } else {
      group.push_back(read_position(person, field, attendance.names().size()));
    }
  }
  for (const draw::Position person : attendance.directory().find_each(typed))
    group.push_back(person);
  std::sort(group.begin(), group.end());
  if (const auto twice = std::adjacent_find(group.begin(), group.end()); twice != group.end()) {
    throw bad_input("bad_condition",
                    tr("“%1” is named twice in one condition.", attendance.names()[*twice]));
  }
  if (group.size() < 2) {
    throw bad_input("bad_condition", tr("A condition needs at least two names."));
  }
  return group;
}

/// A condition lapses when absences leave fewer than two in it.
void add_group(Json& rules, const char* field, const draw::Group& group,
               const Attendance& attendance) {
  if (const draw::Group present = attendance.among_present(group); present.size() > 1) {
    rules[field].push_back(present);
  }
}

/// "a" and "A" are one level, which the receipt spells as it was first spelled.
Json present_levels(const Request& request, const Attendance& attendance) {
  const std::vector<std::string> cells = read_column(request, "balance", attendance.names().size());
  std::map<std::string, std::string> spellings;
  Json levels = Json::array();
  for (const draw::Position person : attendance.present()) {
    const std::string level = draw::clean(cells[person]);
    levels.push_back(spellings.try_emplace(draw::fold(level), level).first->second);
  }
  return levels;
}

/// The teams of an earlier receipt, as positions in today's list. Only a replay can tell which of
/// two namesakes was in which team.
std::vector<draw::Group> earlier_teams(const Json& document, Attendance& attendance,
                                       Budget& budget) {
  require_receipt(document);
  const Request receipt(document);
  const Method& method = find_method(receipt.text("method"));
  if (method.name != kTeamsMethod) {
    throw bad_input("not_teams", tr("Only receipts of teams can be avoided, and this one is of %1.",
                                    method.name));
  }
  const Outcome outcome =
      method.replay(receipt.field("request"), random::Seed::parse(receipt.text("seed")), budget);
  if (outcome.recorded["result"] != receipt.field("result")) {
    throw bad_input("changed_receipt",
                    tr("A receipt of earlier teams has been changed: it does not replay."));
  }
  const draw::Names names = receipt.object("request").texts("names");
  const std::vector<std::uint32_t> copies = draw::copy_numbers(names);
  std::vector<draw::Group> teams;
  for (const Json& team : outcome.extras["positions"]) {
    teams.emplace_back();
    for (const draw::Position member : team.get<draw::Group>()) {
      if (const auto now = attendance.directory().find_copy(names[member], copies[member]))
        teams.back().push_back(*now);
    }
  }
  return teams;
}

/// Returns a warning for each receipt that turns out to forbid nothing.
Json add_earlier_teams(Json& rules, const Json& receipts, Attendance& attendance,
                       Context& context) {
  Json warnings = Json::array();
  std::size_t number = 0;
  for (const Json& receipt : require_list(receipts, "avoid")) {
    ++number;
    std::vector<draw::Group> teams;
    try {
      teams = earlier_teams(read_document(receipt), attendance, context.budget);
    } catch (const Diagnostic& fault) {
      const Diagnostic::Details& details = fault.details();
      const Text message = tr("Earlier receipt %1 cannot be used. %2", number, details.message);
      throw Diagnostic(details.failure, details.code, message).hint(details.hint);
    }
    for (const draw::Group& team : teams) add_group(rules, "avoid", team, attendance);
    if (std::all_of(teams.begin(), teams.end(),
                    [](const draw::Group& team) { return team.size() < 2; })) {
      warnings.push_back(warning_json(
          "nothing_to_avoid",
          tr("No two teammates in earlier receipt %1 are on this list.", number), context));
    }
  }
  return warnings;
}

}  // namespace

Json answer_teams(const Request& request, Context& context) {
  Attendance attendance(request, context);
  Json rules = {{"teams", read_team_count(request, attendance.present().size())}};
  rules["names"] = attendance.present_names();
  for (const char* field : {"apart", "together"}) {
    if (!request.has(field)) continue;
    for (const Json& persons : require_list(request.field(field), field)) {
      add_group(rules, field, read_group(persons, field, attendance), attendance);
    }
  }
  if (request.has("balance")) rules["balance"] = present_levels(request, attendance);
  const Json warnings = request.has("avoid")
                            ? add_earlier_teams(rules, request.field("avoid"), attendance, context)
                            : Json::array();
  Json reply = attendance.complete(conduct(kTeamsMethod, std::move(rules), request, context));
  for (const Json& warning : warnings) reply["warnings"].push_back(warning);
  return reply;
}

}  // namespace sortes::api::draws
