#include <limits>

#include "api/draws/attendance.hpp"
#include "api/draws/fields.hpp"
#include "api/draws/handlers.hpp"
#include "api/draws/methods.hpp"
#include "api/draws/receipt.hpp"
#include "draw/pick.hpp"
#include "draw/round.hpp"

namespace sortes::api::draws {
namespace {

constexpr std::int64_t kRoundFormat = 1;

Diagnostic damaged() {
  return bad_input("damaged_round", tr("The saved round is damaged, or is not a round."));
}

std::uint32_t read_small(const Request& fields, const char* name, std::int64_t least) {
  const std::int64_t value = fields.integer(name);
  if (value < least || value > std::numeric_limits<std::int32_t>::max()) throw damaged();
  return static_cast<std::uint32_t>(value);
}

draw::RoundStep read_step(const Request& stored) {
  draw::RoundStep step;
  require_list(stored.field("picked"), "picked");
  for (const Request& person : stored.objects("picked")) {
    step.picked.push_back({person.text("name"), read_small(person, "copy", 1)});
  }
  if (stored.has("new_round_after"))
    step.new_round_after = read_small(stored, "new_round_after", 0);
  return step;
}

draw::Round read_round(const Request& request) {
  draw::Round round;
  if (!request.has("round")) return round;
  try {
    const Json document = read_document(request.field("round"));
    const Request stored(document);
    require_format(stored, kRoundFormat);
    round.number = read_small(stored, "round", 1);
    require_list(stored.field("steps"), "steps");
    for (const Request& step : stored.objects("steps")) round.steps.push_back(read_step(step));
  } catch (const Diagnostic& fault) {
    if (fault.code() == "unknown_format") throw;
    throw damaged();
  }
  if (!round.is_consistent()) throw damaged();
  return round;
}

Json round_json(const draw::Round& round) {
  Json steps = Json::array();
  for (const draw::RoundStep& step : round.steps) {
    Json picked = Json::array();
    for (const draw::Person& person : step.picked)
      picked.push_back({{"name", person.name}, {"copy", person.copy}});
    steps.push_back({{"picked", std::move(picked)}});
    if (step.new_round_after) steps.back()["new_round_after"] = *step.new_round_after;
  }
  return {{"format", kRoundFormat}, {"round", round.number}, {"steps", std::move(steps)}};
}

Json status_of(const draw::Round& round, const Attendance& attendance) {
  const draw::Group& present = attendance.present();
  const draw::Group waiting =
      draw::select(present, round.next_turn(attendance.names(), present, 1).waiting);
  return {{"round", round_json(round)},   {"number", round.number},
          {"waiting", waiting},           {"complete", waiting.empty() && !present.empty()},
          {"can_undo", round.can_undo()}, {"warnings", attendance.warnings()}};
}

/// Those who never got their turn in a round that is ending, because they are absent.
draw::Group left_out(const draw::Round& round, const Attendance& attendance) {
  const draw::Names& names = attendance.names();
  const draw::Group absent = draw::everyone_but(names.size(), attendance.present());
  return draw::select(absent, round.next_turn(names, absent, 1).waiting);
}

}  // namespace

Json answer_round_pick(const Request& request, Context& context) {
  if (request.has("commit") || request.has("weights") || request.flag("replace")) {
    throw bad_input("not_in_round",
                    tr("A pick in a round cannot have weights or repeats, or be committed."));
  }
  const Attendance attendance(request, context);
  const draw::Group& present = attendance.present();
  draw::Round round = read_round(request);
  const draw::TurnRules turn = round.next_turn(attendance.names(), present,
                                               draw::checked_count(request.integer("count", 1)));
  Json rules = {{"count", turn.count}, {"waiting", turn.waiting}};
  rules["names"] = attendance.present_names();
  if (turn.waiting.empty() && turn.last) rules["last"] = *turn.last;
  Json reply = attendance.complete(conduct(kRoundMethod, std::move(rules), request, context));

  const bool new_round = turn.count > turn.waiting.size();
  if (const draw::Group missed = new_round ? left_out(round, attendance) : draw::Group{};
      !missed.empty()) {
    reply["warnings"].push_back(
        warning_json("missed_round",
                     tr("Absent, and had no turn in round %1: %2.", round.number,
                        draw::list_people(attendance.names(), missed)),
                     context));
  }
  round.record(attendance.names(), reply["positions"].get<draw::Group>(), turn);
  reply["new_round"] = new_round;
  reply["pool"] = turn.waiting.empty() ? present : draw::select(present, turn.waiting);
  Json status = status_of(round, attendance);
  status.update(reply);
  return status;
}

Json answer_round_status(const Request& request, Context& context) {
  return status_of(read_round(request), Attendance(request, context));
}

Json answer_round_undo(const Request& request, Context& context) {
  draw::Round round = read_round(request);
  const draw::RoundStep step = round.undo();
  Json reply = status_of(round, Attendance(request, context));
  reply["undone"] = Json::array();
  for (const draw::Person& person : step.picked) reply["undone"].push_back(person.name);
  return reply;
}

Json answer_round_reset(const Request& request, Context& context) {
  draw::Round round = read_round(request);
  round.reset();
  return status_of(round, Attendance(request, context));
}

}  // namespace sortes::api::draws
