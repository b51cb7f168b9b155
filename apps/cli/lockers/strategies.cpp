#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "cli/conflicts.hpp"
#include "cli/io/files.hpp"
#include "cli/io/table.hpp"
#include "cli/lockers/commands.hpp"
#include "cli/lockers/options.hpp"
#include "cli/lockers/strategy_file.hpp"
#include "cli/lockers/strategy_grid.hpp"
#include "cli/lockers/words.hpp"

namespace sortes::cli::lockers {
namespace {

/// A file that goes to standard output leaves no room there for anything else.
bool writes_to_output(const Arguments& arguments, const char* option) {
  if (arguments.text(option) != "-") return false;
  allow_only_one(arguments, {option, "--json"});
  return true;
}

Option save_option() {
  return {"--save", "FILE", "Save the strategy as a CSV file", Takes::kOne, "-o"};
}

std::string score_text(const Json& reply, const Json& chance) {
  return fmt::format("{}: {} of {}", chance_text(chance), grouped(reply.at("wins")),
                     counted(reply.at("layouts"), "layout", "layouts"));
}

std::string kind_text(const Json& reply) {
  if (!reply.contains("relabel")) return "not cycle-following, however the boxes are labelled";
  const Json& boxes = reply.at("relabel");
  return std::is_sorted(boxes.begin(), boxes.end())
             ? "cycle-following"
             : "cycle-following, with tokens 1, 2 and so on naming boxes " + joined(boxes, ",");
}

std::string with_grid(const Json& reply, const Table& facts, const Style& style) {
  return heading(reply, style) + draw_strategy(reply.at("table"), style) + "\n" +
         facts.render(style);
}

int run_table(const Arguments& arguments, Session& session) {
  writes_to_output(arguments, "--save");
  Json request = request_from(arguments);
  add_list(request, arguments, "--relabel");
  const Json reply = ask_about_few_boxes(session, "lockers.table", request);
  if (arguments.has("--save") || !session.wants_json()) {
    write_file(arguments.text("--save", "-"), strategy_csv(reply.at("table")));
  }
  if (session.wants_json()) session.print_json(reply);
  return 0;
}

std::string optimal_text(const Json& reply) {
  const std::string source = text_of(reply.at("best_by"));
  if (reply.at("optimal").is_null()) return "unknown: no better one was found, but one may exist";
  if (reply.at("optimal"))
    return "yes, by " + std::string(source == "theorem" ? "the " : "") + source;
  return (source == "unfinished search" ? "no: another wins " : "no: the best wins ") +
         chance_text(reply.at("best"));
}

std::string describe_evaluation(const Json& reply, const Style& style) {
  Table facts({Align::kLeft});
  facts.add({"Wins", {score_text(reply, reply.at("win")), "1"}});
  facts.add({"Optimal", optimal_text(reply)});
  facts.add({"Kind", kind_text(reply)});
  return with_grid(reply, facts, style);
}

int run_evaluate(const Arguments& arguments, Session& session) {
  Json request = request_from(arguments);
  request["sheet"] = read_strategy_file(arguments.text("file"), arguments);
  print_reply(session, session.ask("lockers.evaluate", request), describe_evaluation);
  return 0;
}

std::string describe_solution(const Json& reply, const Style& style) {
  Table facts({Align::kLeft});
  facts.add({"Wins", {score_text(reply, reply.at("best")), "1"}});
  facts.add({"Optimal", reply.at("proved") ? "yes, proved by search"
                                           : "not proved: time ran out. No strategy wins over " +
                                                 chance_text(reply.at("bound"))});
  facts.add({"Kind", kind_text(reply)});
  if (reply.at("cycle") != reply.at("best")) {
    facts.add({"Compare", "cycle-following wins " + chance_text(reply.at("cycle"))});
  }
  if (reply.contains("classes")) {
    const std::string source = text_of(reply.at("counted_by"));
    facts.add(
        {"Optima", fmt::format("{} in {}, {}",
                               counted(reply.at("optimal_strategies"), "strategy", "strategies"),
                               counted(reply.at("classes"), "class", "classes"),
                               source == "search"    ? "counted by search"
                               : source == "theorem" ? "by the uniqueness theorem and not by search"
                                                     : "because no strategy can lose")});
  }
  return with_grid(reply, facts, style);
}

std::string describe_export(const Json& reply, const Style& style) {
  return heading(reply, style) +
         fmt::format(
             "Wrote {} variables and {} clauses.\nThe least cost is the number of layouts "
             "that a best strategy loses, out of {}.\n",
             grouped(reply.at("variables")), grouped(reply.at("clauses")),
             grouped(reply.at("layouts")));
}

int run_export(const Arguments& arguments, Session& session) {
  allow_only_one(arguments, {"--export", "--save", "--count"});
  const bool is_output = writes_to_output(arguments, "--export");
  Json reply = session.ask("lockers.export", request_from(arguments));
  write_file(arguments.text("--export"), reply.at("wcnf").get_ref<const std::string&>());
  reply.erase("wcnf");
  if (!is_output) print_reply(session, reply, describe_export);
  return 0;
}

int run_solve(const Arguments& arguments, Session& session) {
  if (arguments.has("--export")) return run_export(arguments, session);
  if (arguments.has("--dialect")) throw bad_input("bad_argument", tr("--dialect needs --export."));
  const bool is_output = writes_to_output(arguments, "--save");
  const Json reply = ask_about_few_boxes(session, "lockers.solve", request_from(arguments));
  // People see the result first, so that a file that cannot be written loses them no long search.
  if (!is_output && !session.wants_json()) session.print(describe_solution(reply, session.style()));
  if (arguments.has("--save"))
    write_file(arguments.text("--save"), strategy_csv(reply.at("table")));
  if (session.wants_json()) session.print_json(reply);

  if (!reply.at("proved")) {
    session.note("The search did not finish. Allow more time with --timeout, or use --export.");
  } else if (arguments.has("--count") && !reply.contains("classes")) {
    session.note("The count did not finish. Allow more time with --timeout.");
  }
  return 0;
}

}  // namespace

Command table_command() {
  return {
      .name = "table",
      .summary = "Write cycle-following as a strategy file, to edit",
      .examples = {{"sortes lockers table -n 4 -k 2 -o mine.csv", "a file for a spreadsheet"}},
      .options = with_size_options(
          Sizes::kRequired,
          {blank_option(), {"--relabel", "LIST", "The box that each token names"}, save_option()}),
      .run = run_table,
  };
}

Command evaluate_command() {
  return {
      .name = "evaluate",
      .summary = "Score a strategy file exactly, and say whether it is optimal",
      .examples = {{"sortes lockers evaluate mine.csv", "the sizes come from the file"},
                   {"sortes lockers evaluate mine.csv --at-least 3", "score it for a variant"}},
      .options = with_limit_options(with_size_options(
          Sizes::kFromFile,
          {positional("file", "FILE", "CSV with the columns player,seen,open"), at_least_option(),
           blank_option(), encoding_option(), threads_option()})),
      .run = run_evaluate,
  };
}

Command solve_command() {
  return {
      .name = "solve",
      .summary = "Find a best strategy, and prove it best by search",
      .examples = {{"sortes lockers solve -n 6 -k 3", "a proof that does not use the theorem"},
                   {"sortes lockers solve -n 4 -m 2 --count", "count the optimal strategies"},
                   {"sortes lockers solve -n 4 --at-least 3 -o best.csv", "beat cycle-following"},
                   {"sortes lockers solve -n 8 -k 2 --export game.wcnf", "for a MaxSAT solver"}},
      .options = with_limit_options(with_size_options(
          Sizes::kRequired,
          {at_least_option(),
           blank_option(),
           flag("--count", "Also count the optimal strategies and their classes"),
           save_option(),
           {"--export", "FILE", "Write the problem as WCNF instead of solving it"},
           {.name = "--dialect",
            .placeholder = "NAME",
            .help = "The WCNF: classic (the default) has a \"p wcnf\" line, 2022 has none",
            .choices = {"classic", "2022"}},
           threads_option()})),
      .run = run_solve,
  };
}

}  // namespace sortes::cli::lockers
