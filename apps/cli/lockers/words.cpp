#include "cli/lockers/words.hpp"

#include <nlohmann/json.hpp>

namespace sortes::cli::lockers {

std::string grouped(const Json& count) {
  const std::string digits = text_of(count);
  std::string text;
  for (std::size_t index = 0; index < digits.size(); ++index) {
    if (index > 0 && (digits.size() - index) % 3 == 0) text += ',';
    text += digits[index];
  }
  return text;
}

std::string counted(const Json& count, std::string_view one, std::string_view many) {
  return grouped(count) + " " + std::string(text_of(count) == "1" ? one : many);
}

std::string joined(const Json& numbers, std::string_view separator) {
  std::string text;
  for (const Json& number : numbers) {
    if (!text.empty()) text += separator;
    text += text_of(number);
  }
  return text;
}

std::string heading(const Json& reply, const Style& style) {
  const Json& players = reply.at("players");
  std::string text =
      counted(reply.at("boxes"), "box", "boxes") + ", " +
      counted(players.is_array() ? Json(players.size()) : players, "player", "players") + ", " +
      counted(reply.at("tries"), "try", "tries") + " each";
  if (reply.contains("at_least")) {
    text += "; at least " + text_of(reply.at("at_least")) + " must succeed";
  }
  if (reply.contains("blank")) text += "; spare tokens are blank";
  return style.bold(text) + "\n\n";
}

std::string chance_text(const Json& chance) {
  constexpr std::size_t kLongestFraction = 24;
  const std::string fraction = text_of(chance.at("fraction"));
  const bool show = fraction.size() <= kLongestFraction && !fraction.ends_with("/1");
  return text_of(chance.at("percent")) + (show ? " (" + fraction + ")" : "");
}

std::string cycles_text(const Json& cycles) {
  std::string text;
  for (const Json& cycle : cycles) text += (text.empty() ? "(" : " (") + joined(cycle, " ") + ")";
  return text;
}

std::string strategy_text(const Json& reply) {
  if (reply.at("strategy") == "table") return "the file's strategy";
  if (reply.at("strategy") == "random") return "random search";
  return reply.contains("relabel") ? "relabelled cycle-following" : "cycle-following";
}

void print_reply(Session& session, const Json& reply,
                 std::string (*describe)(const Json& reply, const Style& style)) {
  if (session.wants_json()) {
    session.print_json(reply);
  } else {
    session.print(describe(reply, session.style()));
  }
}

}  // namespace sortes::cli::lockers
