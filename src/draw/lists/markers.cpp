#include "draw/lists/markers.hpp"

#include <algorithm>
#include <array>

#include "draw/lists/clean.hpp"

namespace sortes::draw {
namespace {

using namespace std::string_view_literals;

/// The last is the private-use bullet that Word copies out of its Symbol font.
constexpr std::array kBullets = {"•"sv, "◦"sv, "▪"sv, "‣"sv,     "·"sv,
                                 "●"sv, "○"sv, "■"sv, "\uF0B7"sv};

/// These may also begin a name or a negative number, so they are markers only before a space.
constexpr std::array kDashes = {"-"sv, "–"sv, "—"sv, "*"sv};

constexpr std::array kFormulaErrors = {"#N/A"sv, "#REF!"sv,    "#NAME?"sv, "#VALUE!"sv,
                                       "#Н/Д"sv, "#ССЫЛКА!"sv, "#ИМЯ?"sv,  "#ЗНАЧ!"sv};

constexpr std::string_view kDigits = "0123456789";

std::string_view after(std::string_view line, std::size_t length) {
  line.remove_prefix(length);
  return line.substr(line.starts_with(' ') ? 1 : 0);
}

std::size_t dash_length(std::string_view text) {
  for (const std::string_view dash : kDashes) {
    if (text.starts_with(dash)) return dash.size();
  }
  return 0;
}

std::string_view without_number(std::string_view line) {
  const std::size_t first = line.starts_with('(') ? 1 : 0;
  const std::size_t end = line.find_first_not_of(kDigits, first);
  if (end == first || end == std::string_view::npos) return line;
  if (line[end] == '.' || line[end] == ')') {
    const std::string_view rest = line.substr(end + 1);
    const bool is_decimal = !rest.empty() && kDigits.find(rest[0]) != std::string_view::npos;
    const bool is_phone_number = first == 1 && !has_letter(rest);
    return is_decimal || is_phone_number ? line : after(rest, rest.starts_with(')') ? 1 : 0);
  }
  const std::string_view rest = after(line, end);
  const std::size_t dash = dash_length(rest);
  const bool dash_then_name =
      line[end] == ' ' && dash > 0 && starts_with_capital(after(rest, dash));
  return dash_then_name ? after(rest, dash) : line;
}

}  // namespace

std::string_view without_marker(std::string_view line) {
  if (line.empty() || starts_with_capital(line)) return line;
  for (const std::string_view bullet : kBullets) {
    if (line.starts_with(bullet)) return after(line, bullet.size());
  }
  const std::size_t dash = dash_length(line);
  return dash > 0 && line.substr(dash).starts_with(' ') ? after(line, dash) : without_number(line);
}

void remove_running_numbers(std::vector<std::string>& names) {
  if (names.size() < 2) return;
  for (std::size_t index = 0; index < names.size(); ++index) {
    const std::string number = std::to_string(index + 1) + " ";
    const std::string_view name = names[index];
    if (!name.starts_with(number) || !starts_with_capital(name.substr(number.size()))) return;
  }
  for (std::string& name : names) name.erase(0, name.find(' ') + 1);
}

bool is_decoration(std::string_view cell) {
  if (cell.starts_with("```")) return true;
  if (cell.starts_with('#')) {
    return std::find(kFormulaErrors.begin(), kFormulaErrors.end(), cell) != kFormulaErrors.end();
  }
  while (const std::size_t dash = dash_length(cell)) cell.remove_prefix(dash);
  return cell.empty();
}

}  // namespace sortes::draw
