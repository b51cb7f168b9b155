#include "api/handlers.hpp"

#include <nlohmann/json.hpp>

#include "dice/check/grid.hpp"
#include "dice/check/limits.hpp"
#include "dice/check/pool.hpp"
#include "dice/check/sum.hpp"
#include "dice/check/target.hpp"
#include "exact/percent.hpp"

namespace sortes::api {
namespace {

namespace check = dice::check;

// A count's chance as JSON takes about this much besides its fraction, whose two terms take
// under two bytes for each bit of the total: once as a value and once as text.
constexpr double kBytesPerChance = 400;
constexpr double kBytesPerBit = 2;

std::int64_t read_sides(const Request& request) {
  return request.integer("sides", check::kUsualSides);
}

check::SuccessDie read_die(const Request& request) {
  return {read_sides(request), request.integer("on", check::kUsualThreshold)};
}

check::Range read_range(const Request& request, const char* name) {
  if (!request.field(name).is_object()) return {request.integer(name), request.integer(name)};
  const Request ends = request.object(name);
  return {ends.integer("from"), ends.integer("to")};
}

void add_pass(Json& reply, const Fraction& pass) {
  reply["pass"] = chance_json(pass);
  if (pass.denominator() == 1) reply["settled"] = pass.numerator().is_zero() ? "fail" : "pass";
}

Json exact_counts(const check::PoolCheck& pool, bool fractions, Budget& budget) {
  Json counts = Json::array();
  check::for_each_count(pool, budget, [&](const Integer& weight, const Integer& total) {
    if (counts.empty()) {
      const double bits = fractions ? static_cast<double>(total.bits()) : 0;
      budget.require_memory(static_cast<double>(pool.dice) *
                            (kBytesPerChance + kBytesPerBit * bits));
    }
    counts.push_back(fractions
                         ? chance_json({weight, total})
                         : Json{{"p", ratio(weight, total)}, {"percent", percent(weight, total)}});
  });
  return counts;
}

Json answer_pool(const Request& request, Context& context) {
  const check::PoolCheck pool{request.integer("dice"), request.integer("need"), read_die(request)};
  const Fraction success = check::success_chance(pool.die);
  Json reply = {{"dice", pool.dice},
                {"need", integer_json(pool.need)},
                {"sides", pool.die.sides},
                {"on", pool.die.on},
                {"success", chance_json(success)},
                {"failure", chance_json(success.complement())}};
  add_pass(reply, check::pass_chance(pool, context.budget));
  if (request.flag("exactly", true) && pool.dice <= check::kMaxListedDice) {
    reply["exactly"] = exact_counts(pool, request.flag("fractions", true), context.budget);
  }
  return reply;
}

Json answer_sum(const Request& request, Context& /*context*/) {
  const check::SumCheck sum{request.integer("skill"), request.integer("difficulty"),
                            read_sides(request)};
  Json reply = {{"skill", integer_json(sum.skill)},
                {"difficulty", integer_json(sum.difficulty)},
                {"sides", sum.sides}};
  add_pass(reply, check::pass_chance(sum));
  if (!reply.contains("settled")) reply["least_roll"] = check::least_roll(sum);
  return reply;
}

Json axis_json(const check::GridAxis& axis) {
  Json values = Json::array();
  for (const std::int64_t value : axis.values) values.push_back(integer_json(value));
  return {{"field", axis.field}, {"values", std::move(values)}};
}

Json grid_json(const check::Grid& grid, std::int64_t sides) {
  Json pass = Json::array();
  for (const auto& table : grid.pass) {
    Json& rows = pass.emplace_back();
    for (const auto& row : table) {
      Json& cells = rows.emplace_back();
      for (const Fraction& chance : row) cells.push_back(chance_json(chance));
    }
  }
  return {{"sides", sides},
          {"rows", axis_json(grid.rows)},
          {"columns", axis_json(grid.columns)},
          {"tables", axis_json(grid.tables)},
          {"pass", std::move(pass)}};
}

Json answer_pool_table(const Request& request, Context& context) {
  const check::Range dice = read_range(request, "dice");
  const check::Range need = read_range(request, "need");
  const check::Range on = request.has("on")
                              ? read_range(request, "on")
                              : check::Range{check::kUsualThreshold, check::kUsualThreshold};
  const std::int64_t sides = read_sides(request);
  return grid_json(check::pool_grid(dice, need, on, sides, context.budget), sides);
}

Json answer_sum_table(const Request& request, Context& context) {
  const check::Range skill = read_range(request, "skill");
  const check::Range difficulty = read_range(request, "difficulty");
  const std::int64_t sides = read_sides(request);
  return grid_json(check::sum_grid(skill, difficulty, sides, context.budget), sides);
}

Json answer_dice_needed(const Request& request, Context& context) {
  const std::int64_t need = request.integer("need");
  const check::SuccessDie die = read_die(request);
  const Fraction target = check::parse_target(request.text("chance"));
  const std::int64_t dice = check::dice_needed(need, die, target, context.budget);
  const auto pass_with = [&](std::int64_t count) {
    return chance_json(check::pass_chance({count, need, die}, context.budget));
  };
  Json reply = {{"dice", dice}, {"need", integer_json(need)},    {"sides", die.sides},
                {"on", die.on}, {"target", chance_json(target)}, {"pass", pass_with(dice)}};
  if (dice > 0) reply["with_one_fewer"] = pass_with(dice - 1);
  return reply;
}

}  // namespace

std::vector<Handler> check_handlers() {
  return {{"check.pool", answer_pool},
          {"check.sum", answer_sum},
          {"check.pool_table", answer_pool_table},
          {"check.sum_table", answer_sum_table},
          {"check.dice_needed", answer_dice_needed}};
}

}  // namespace sortes::api
