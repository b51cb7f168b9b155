#include "cli/dice/odds/command.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "cli/conflicts.hpp"
#include "cli/dice/odds/outputs.hpp"
#include "cli/dice/odds/programs.hpp"
#include "cli/dice/odds/tables.hpp"
#include "cli/io/files.hpp"

namespace sortes::cli {
namespace {

View view_of(const Arguments& arguments) {
  if (arguments.has("--at-least")) return View::kAtLeast;
  return arguments.has("--at-most") ? View::kAtMost : View::kExactly;
}

void reject_conflicts(const Arguments& arguments) {
  allow_only_one(arguments, {"--at-least", "--at-most"});
  allow_only_one(arguments, {"--csv", "--json"});
  refuse_overwriting(arguments, "--svg", {"--file"});
  if (arguments.text("--svg") == "-") allow_only_one(arguments, {"--svg", "--csv", "--json"});
}

Json odds_request(const Arguments& arguments, const Session& session) {
  Json request = {{"programs", read_programs(arguments)},
                  {"summary", arguments.has("--summary") && !arguments.has("--svg")},
                  {"weights", session.wants_json()},
                  {"percents", !session.wants_json()},
                  {"cumulative", view_of(arguments) != View::kExactly},
                  {"exact", arguments.has("--exact")},
                  {"fractions", arguments.has("--fractions")},
                  {"enumerate", arguments.has("--enumerate")},
                  {"explain", arguments.has("--explain")}};
  if (arguments.has("--max-outcomes"))
    request["max_outcomes"] = arguments.integer("--max-outcomes");
  if (arguments.has("--threads")) request["threads"] = arguments.integer("--threads");
  if (arguments.has("--max-depth")) request["max_depth"] = arguments.integer("--max-depth");
  return request;
}

Json ask_odds(const Arguments& arguments, Session& session) {
  Json request = odds_request(arguments, session);
  try {
    return session.ask("odds", std::move(request));
  } catch (Diagnostic& failure) {
    blame_the_shell(failure, arguments);
    throw;
  }
}

/// "--at-least 15" looks like an option with a value, but makes 15 an output of its own.
void note_stray_threshold(const Arguments& arguments, const Session& session) {
  const std::vector<std::string> words = arguments.texts("text");
  const auto is_number = [](const std::string& word) { return Integer::parse(word).has_value(); };
  const auto number = std::find_if(words.begin(), words.end(), is_number);
  const auto dice = std::find_if_not(words.begin(), words.end(), is_number);
  if (view_of(arguments) == View::kExactly || number == words.end() || dice == words.end()) return;
  const char* test = view_of(arguments) == View::kAtLeast ? " >= " : " <= ";
  session.note("--at-least and --at-most take no number. For one threshold, try: sortes odds '" +
               *dice + test + *number + "'");
}

void save_chart(const std::vector<OddsOutput>& outputs, const Arguments& arguments,
                Session& session) {
  const Json chart =
      session.ask("chart", chart_request(outputs, view_of(arguments), !arguments.has("--all")));
  write_file(arguments.text("--svg"), chart.at("svg").get_ref<const std::string&>());
}

void print_csv(const std::vector<OddsOutput>& outputs, const Arguments& arguments,
               const Session& session) {
  session.print(arguments.has("--summary")
                    ? summary_csv(outputs)
                    : outcomes_csv(outputs, view_of(arguments), arguments.has("--fractions")));
  for (const OddsOutput& output : outputs) {
    for (const std::string& caveat : caveats_of(output)) session.note(output.name + ": " + caveat);
  }
}

void print_tables(std::vector<OddsOutput> outputs, const Arguments& arguments,
                  const Session& session) {
  const Style& style = session.style();
  session.print(draw_summary(outputs, style));
  if (arguments.has("--summary")) return;
  const BarTableOptions options{.view = view_of(arguments),
                                .shorten = style.terminal && !arguments.has("--all")};
  const std::string outcomes = draw_outcomes(std::move(outputs), options, style);
  if (!outcomes.empty()) session.print("\n" + outcomes);
}

int run_odds(const Arguments& arguments, Session& session) {
  reject_conflicts(arguments);
  Json reply = ask_odds(arguments, session);
  std::vector<OddsOutput> outputs;
  if (arguments.has("--svg") || !session.wants_json())
    outputs = read_outputs(reply, view_of(arguments));
  if (arguments.has("--svg")) save_chart(outputs, arguments, session);
  if (session.wants_json()) {
    if (arguments.has("--summary")) {
      for (Json& output : reply.at("outputs")) output.erase("outcomes");
    }
    session.print_json(reply);
    return 0;
  }

  if (arguments.has("--csv")) {
    print_csv(outputs, arguments, session);
  } else if (arguments.text("--svg") != "-") {
    print_tables(std::move(outputs), arguments, session);
  }
  // These come last, where a long table cannot push them off the screen.
  for (const Json& warning : reply.at("warnings")) session.warn(warning);
  note_stray_threshold(arguments, session);
  if (reply.contains("explain")) {
    write_note("\n" + draw_explanation(reply.at("explain"), Style::of(stderr)));
  }
  return 0;
}

}  // namespace

Command odds_command() {
  return {
      .name = "odds",
      .summary = "Give the exact odds of dice or of an AnyDice program",
      .examples = {{"sortes odds 4d6kh3", "roll four d6 and keep the highest three"},
                   {"sortes odds d20 2d20kh 2d20kl --at-least", "compare rolls side by side"},
                   {"sortes odds '3d6 + 2 >= 15' --fractions", "one chance, as a fraction"},
                   {"sortes odds -f game.dice --svg game.svg", "run a program and draw a chart"}},
      .options = with_limit_options({
          {"text", "TEXT", "Dice, or a whole program; - is standard input", Takes::kMany},
          {"--file", "FILE", "Run the program in this file", Takes::kOne, "-f"},
          {"--encoding", "NAME", "That file's encoding (default: detected)"},
          flag("--at-least", "Show the chance of each value or more"),
          flag("--at-most", "Show the chance of each value or less"),
          flag("--summary", "Show only the mean, deviation, median and range"),
          flag("--fractions", "Add each chance as an exact fraction"),
          flag("--all", "Do not shorten a long table on a terminal, or a chart"),
          flag("--csv", "Print CSV"),
          {"--svg", "FILE", "Also save a chart"},
          flag("--exact", "Refuse to round, however large the weights grow"),
          flag("--explain", "Say where the time went"),
          flag("--enumerate", "Run functions once for each roll, with no shortcuts"),
          {"--threads", "T", "How many threads may share a long call (default all cores)"},
          {"--max-outcomes", "N", "The most outcomes in a die (default 10000000)"},
          {"--max-depth", "N", "The most calls under way at once (default 2000)"},
      }),
      .run = run_odds,
  };
}

}  // namespace sortes::cli
