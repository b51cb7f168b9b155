#include <nlohmann/json.hpp>

#include "api/lockers/answers.hpp"
#include "api/lockers/fields.hpp"
#include "lockers/layout.hpp"
#include "lockers/solver/solve.hpp"
#include "lockers/solver/wcnf.hpp"
#include "lockers/verdict.hpp"

namespace sortes::api {
namespace {

Json scored_table_json(const lockers::Table& table, const lockers::Score& score) {
  Json reply = game_json(table.shape.game());
  reply["table"] = table_json(table);
  reply["wins"] = std::to_string(score.wins);
  reply["layouts"] = std::to_string(score.layouts);
  const auto relabelling = lockers::find_relabelling(table);
  reply["relabelled_cycle"] = relabelling.has_value();
  if (relabelling) reply["relabel"] = numbers_json(*relabelling);
  return reply;
}

const char* name_of(lockers::Verdict::Source source) {
  using Source = lockers::Verdict::Source;
  if (source == Source::kTheorem) return "theorem";
  return source == Source::kSearch ? "search" : "unfinished search";
}

const char* name_of(lockers::OptimaCount::Source source) {
  using Source = lockers::OptimaCount::Source;
  if (source == Source::kTheorem) return "theorem";
  return source == Source::kSearch ? "search" : "formula";
}

}  // namespace

Json answer_locker_table(const Request& request, Context& /*context*/) {
  lockers::GameSpec spec = read_variant_spec(request);
  std::vector<int> boxes;
  if (request.has("relabel")) {
    boxes = read_boxes(request, "relabel", spec.boxes);
    spec.boxes = boxes.size();
  }
  const lockers::Game game = lockers::make_game(spec);
  const lockers::TableShape shape(game);
  if (boxes.empty()) boxes = lockers::identity(game.boxes);
  Json reply = game_json(game);
  reply["table"] = table_json({shape, lockers::cycle_following(shape, boxes)});
  return reply;
}

Json answer_locker_evaluate(const Request& request, Context& context) {
  const lockers::Table table = read_table(request, read_variant_spec(request));
  const lockers::Score score = lockers::score_of(table.shape, table.choices, context.budget);
  const lockers::Verdict verdict =
      lockers::judge(table.shape, score.chance(), read_threads(request), context.budget);
  Json reply = scored_table_json(table, score);
  reply["win"] = chance_json(score.chance());
  reply["optimal"] = verdict.is_optimal ? Json(*verdict.is_optimal) : Json();
  reply["best"] = chance_json(verdict.best);
  reply["best_by"] = name_of(verdict.source);
  return reply;
}

Json answer_locker_solve(const Request& request, Context& context) {
  const lockers::Solution solution =
      lockers::solve(lockers::make_game(read_variant_spec(request)),
                     {request.flag("count"), read_threads(request)}, context.budget);
  Json reply = scored_table_json(solution.table, solution.score);
  reply["best"] = chance_json(solution.score.chance());
  reply["proved"] = solution.is_proved();
  reply["bound"] = chance_json({solution.bound, solution.score.layouts});
  reply["cycle"] = chance_json({solution.cycle_wins, solution.score.layouts});
  if (solution.optima) {
    reply["optimal_strategies"] = solution.optima->strategies.to_string();
    reply["classes"] = solution.optima->classes.to_string();
    reply["counted_by"] = name_of(solution.optima->source);
  }
  return reply;
}

Json answer_locker_export(const Request& request, Context& context) {
  const lockers::Game game = lockers::make_game(read_variant_spec(request));
  const auto dialect = read_word(request, "dialect", {"classic", "2022"}) == "classic"
                           ? lockers::WcnfDialect::kClassic
                           : lockers::WcnfDialect::k2022;
  lockers::Wcnf wcnf = lockers::write_wcnf(game, dialect, context.budget);
  Json reply = game_json(game);
  reply["wcnf"] = std::move(wcnf.text);
  reply["variables"] = wcnf.variables;
  reply["clauses"] = wcnf.clauses;
  reply["layouts"] = std::to_string(wcnf.layouts);
  return reply;
}

}  // namespace sortes::api
