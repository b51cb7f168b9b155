#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "cli/io/fit.hpp"
#include "cli/io/table.hpp"
#include "cli/lockers/commands.hpp"
#include "cli/lockers/options.hpp"
#include "cli/lockers/words.hpp"

namespace sortes::cli::lockers {
namespace {

/// The boxes above their tokens, in as many rows as the terminal needs.
std::string draw_layout(const Json& layout, const Style& style) {
  constexpr std::size_t kLabelWidth = 6;
  const std::size_t width = std::to_string(layout.size()).size() + 1;
  const std::size_t per_line = (std::max(style.columns, kLabelWidth + width) - kLabelWidth) / width;
  std::string text;
  for (std::size_t first = 0; first < layout.size(); first += per_line) {
    std::string boxes = "Box   ";
    std::string tokens = "Token ";
    for (std::size_t box = first; box < std::min(first + per_line, layout.size()); ++box) {
      boxes += fmt::format("{:>{}}", box + 1, width);
      tokens += fmt::format("{:>{}}", text_of(layout.at(box)), width);
    }
    text += style.dim(boxes) + "\n" + tokens + "\n";
  }
  return text;
}

std::string describe_cycles(const std::string& label, const Json& cycles, const Style& style) {
  std::size_t longest = 0;
  for (const Json& cycle : cycles) longest = std::max(longest, cycle.size());
  const std::string text = fmt::format("{}; the longest has {}", cycles_text(cycles), longest);
  return label + wrapped(text, style, label.size()) + "\n";
}

std::string describe_turns(const Json& reply, const Style& style) {
  Table table({Align::kRight, Align::kLeft, Align::kRight, Align::kLeft});
  table.add_heading({"player", "result", "boxes", "each step, as box:token"});
  table.wrap_last_column();
  int player = 0;
  for (const Json& turn : reply.at("players")) {
    const Json& opened = turn.at("opened");
    std::string steps = opened.empty() ? "the token is already showing" : "";
    for (std::size_t step = 0; step < opened.size(); ++step) {
      steps += text_of(opened.at(step)) + ":" + text_of(turn.at("seen").at(step)) + " ";
    }
    table.add({std::to_string(++player),
               turn.at("succeeded") ? Cell("succeeds", "32") : Cell("fails", "31"),
               std::to_string(opened.size()), steps});
  }
  return table.render(style);
}

std::string describe_game(const Json& reply, const Style& style) {
  const bool open = reply.at("rules") == "open";
  std::string text = heading(reply, style) + draw_layout(reply.at("layout"), style);
  text += describe_cycles("Cycles ", reply.at("cycles"), style);
  if (reply.contains("relabel")) {
    text += "\nTokens 1, 2 and so on name the boxes " + joined(reply.at("relabel"), ",") + ".\n" +
            describe_cycles("The players follow ", reply.at("followed_cycles"), style);
  }
  text += fmt::format("\nThe players use {}, and the boxes {}.\n\n", strategy_text(reply),
                      open ? "stay open" : "close again");
  text += describe_turns(reply, style) + "\n";
  if (open) text += "Record " + joined(reply.at("record"), ",") + "\n";
  const std::size_t players = reply.at("players").size();
  const std::size_t failures = players - reply.at("winners").get<std::size_t>();
  text += style.bold(reply.at("won")
                         ? "The team wins."
                         : fmt::format("The team loses: {} of {} failed.", failures, players));
  if (reply.contains("seed")) text += "\nSeed " + text_of(reply.at("seed"));
  return text + "\n";
}

int run_play(const Arguments& arguments, Session& session) {
  Json request = request_from(arguments);
  add_list(request, arguments, "--layout");
  if (arguments.text("--relabel") == "random") {
    request["relabel"] = "random";
  } else {
    add_list(request, arguments, "--relabel");
  }
  print_reply(session, session.ask("lockers.play", request), describe_game);
  return 0;
}

std::string describe_bijection(const Json& reply, const Style& style) {
  std::string pieces;
  for (const Json& cycle : reply.at("cycles")) {
    pieces += (pieces.empty() ? "" : " | ") + joined(cycle, " ");
  }
  Table table({Align::kLeft});
  table.wrap_last_column();
  table.add({{"Record", "1"}, joined(reply.at("record"), ",")});
  table.add({{"Pieces", "1"}, pieces});
  table.add({{"Cycles", "1"}, cycles_text(reply.at("cycles"))});
  table.add({{"Layout", "1"}, joined(reply.at("layout"), ",")});
  if (reply.contains("seed")) table.add({{"Seed", "1"}, text_of(reply.at("seed"))});
  return table.render(style) +
         "\nThe record is cut after token 1, then after the least token not yet seen, and\n"
         "so on. With everyone playing, the record wins the open game, and the layout is\n"
         "a win for cycle-following, exactly when each player has at least " +
         counted(reply.at("longest"), "try", "tries") + ".\n";
}

int run_bijection(const Arguments& arguments, Session& session) {
  Json request = request_from(arguments);
  add_list(request, arguments, "--record");
  add_list(request, arguments, "--layout");
  print_reply(session, session.ask("lockers.bijection", request), describe_bijection);
  return 0;
}

Option layout_option() { return {"--layout", "LIST", "The token in box 1, box 2 and so on"}; }

}  // namespace

Command play_command() {
  return {
      .name = "play",
      .summary = "Play one game, step by step",
      .examples = {{"sortes lockers play -n 10", "a fairly drawn layout"},
                   {"sortes lockers play --layout 2,5,3,6,1,4 --rules open", "boxes stay open"},
                   {"sortes lockers play --layout 2,3,4,5,6,1 --relabel random",
                    "foil a warden who set up one long cycle"}},
      .options = with_size_options(
          Sizes::kClassic, {layout_option(),
                            {.name = "--rules",
                             .placeholder = "RULES",
                             .help = "Whether boxes are closed again (the default) or left open",
                             .choices = {"closed", "open"}},
                            strategy_option(),
                            encoding_option(),
                            {"--relabel", "LIST",
                             "For cycle-following: the box that each token names, or \"random\""},
                            seed_option()}),
      .run = run_play,
  };
}

Command bijection_command() {
  return {
      .name = "bijection",
      .summary = "Turn a record of the open game into a layout, or back",
      .examples = {{"sortes lockers bijection --record 2,5,1,3,6,4", "record to layout"},
                   {"sortes lockers bijection --layout 6,4,3,2,5,1", "layout to record"}},
      .options = {{"--record", "LIST", "The tokens in the order found"},
                  layout_option(),
                  {"--boxes", "N", "Draw a pair of this size instead", Takes::kOne, "-n"},
                  seed_option()},
      .run = run_bijection,
  };
}

}  // namespace sortes::cli::lockers
