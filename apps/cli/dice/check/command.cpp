#include "cli/dice/check/command.hpp"

#include <nlohmann/json.hpp>

#include "cli/conflicts.hpp"
#include "cli/dice/check/replies.hpp"
#include "cli/dice/check/workbook.hpp"
#include "cli/dice/layout.hpp"
#include "cli/io/files.hpp"

namespace sortes::cli {
namespace {

struct Question {
  bool is_pool = true;
  bool has_range = false;
  Json request = Json::object();
};

void require(const Arguments& arguments, const char* option) {
  if (arguments.has(option)) return;
  throw bad_input("bad_argument", tr("This check needs %1.", option))
      .hint(tr("Give --dice and --need, or --need and --chance, or --skill and --difficulty."));
}

void reject_conflicts(const Arguments& arguments) {
  for (const char* of_pool : {"--dice", "--need", "--on", "--chance"}) {
    for (const char* of_sum : {"--skill", "--difficulty"})
      allow_only_one(arguments, {of_pool, of_sum});
  }
  for (const char* other : {"--dice", "--csv", "--xlsx"})
    allow_only_one(arguments, {"--chance", other});
  allow_only_one(arguments, {"--csv", "--json"});
  if (arguments.text("--xlsx") == "-") allow_only_one(arguments, {"--xlsx", "--csv", "--json"});
}

Question read_question(const Arguments& arguments) {
  reject_conflicts(arguments);
  Question question{.is_pool = !arguments.has("--skill") && !arguments.has("--difficulty")};
  if (!arguments.has("--chance")) require(arguments, question.is_pool ? "--dice" : "--skill");
  require(arguments, question.is_pool ? "--need" : "--difficulty");

  if (arguments.has("--sides")) question.request["sides"] = arguments.integer("--sides");
  for (const std::string field : {"dice", "need", "on", "skill", "difficulty"}) {
    const std::string option = "--" + field;
    if (!arguments.has(option)) continue;
    if (arguments.has("--chance") || arguments.range(option).single) {
      question.request[field] = arguments.integer(option);
    } else {
      const IntegerRange range = arguments.range(option);
      question.request[field] = {{"from", range.first}, {"to", range.last}};
      question.has_range = true;
    }
  }
  return question;
}

Json ask_table(const Question& question, Session& session) {
  return session.ask(question.is_pool ? "check.pool_table" : "check.sum_table", question.request);
}

void print_table(const Question& question, const Arguments& arguments, Session& session) {
  const Json reply = ask_table(question, session);
  if (session.wants_json()) return session.print_json(reply);
  const CheckGrid grid = read_grid(reply, question.is_pool);
  const bool fractions = arguments.has("--fractions");
  session.print(arguments.has("--csv") ? grid_csv(grid, fractions)
                                       : draw_grid(grid, fractions, session.style()));
}

void print_one(Question question, const Arguments& arguments, Session& session) {
  const CheckDisplay display{.style = session.style(),
                             .fractions = arguments.has("--fractions"),
                             .shorten = session.style().terminal && !arguments.has("--all")};
  const auto answer = [&](const char* command, auto draw) {
    const Json reply = session.ask(command, std::move(question.request));
    session.wants_json() ? session.print_json(reply) : session.print(draw(reply, display));
  };
  if (arguments.has("--chance")) {
    question.request["chance"] = arguments.text("--chance");
    answer("check.dice_needed", draw_dice_needed);
  } else if (question.is_pool) {
    question.request["fractions"] = session.wants_json() || display.fractions ||
                                    arguments.integer("--dice") <= kMostDiceWithCasualFractions;
    answer("check.pool", draw_pool);
  } else {
    answer("check.sum", draw_sum);
  }
}

int run_check(const Arguments& arguments, Session& session) {
  const Question question = read_question(arguments);
  if (arguments.has("--xlsx")) {
    write_file(arguments.text("--xlsx"),
               grid_workbook(read_grid(ask_table(question, session), question.is_pool)));
    if (arguments.text("--xlsx") == "-") return 0;
  }
  if (question.has_range || arguments.has("--csv")) {
    print_table(question, arguments, session);
  } else {
    print_one(question, arguments, session);
  }
  return 0;
}

}  // namespace

Command check_command() {
  return {
      .name = "check",
      .summary = "Give the chance to pass a skill check",
      .examples = {{"sortes check --dice 4 --need 2", "two successes on four dice, with 5 or 6"},
                   {"sortes check --skill 6 --difficulty 10", "6 plus a d6 must reach 10"},
                   {"sortes check --dice 1..12 --need 1..5", "a table"},
                   {"sortes check --dice 1..12 --need 1..5 --xlsx odds.xlsx", "a live workbook"},
                   {"sortes check --need 2 --chance 90%", "how many dice that takes"}},
      .options = with_limit_options({
          {"--dice", "N", "How many dice are rolled; a range such as 1..12 makes a table"},
          {"--need", "K", "How many successes are needed, or a range"},
          {"--on", "FACE", "The lowest face that succeeds (default 5), or a range"},
          {"--chance", "P", "Find the fewest dice for this chance, such as 90%"},
          {"--skill", "S", "What is added to one die, or a range"},
          {"--difficulty", "D", "What the skill and the die must reach, or a range"},
          {"--sides", "N", "The sides of the die (default 6)"},
          flag("--fractions", "Show exact fractions in a table, and long ones in full"),
          flag("--all", "Do not shorten a long list on a terminal"),
          flag("--csv", "Print the table as CSV"),
          {"--xlsx", "FILE", "Also save the table as a workbook with live formulas"},
      }),
      .run = run_check,
  };
}

}  // namespace sortes::cli
