#include "cli/arguments.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <optional>
#include <sstream>
#include <utility>

#include "base/diagnostic.hpp"

namespace sortes::cli {
namespace {

Diagnostic bad_value(const std::string& name, std::string_view wanted, std::string_view typed) {
  return bad_input("bad_argument", tr("%1 must be %2, not \"%3\".", name, wanted, typed));
}

std::int64_t parse_integer(std::string_view typed, const std::string& name) {
  const std::string_view digits = typed.substr(typed.starts_with('+') ? 1 : 0);
  std::int64_t value = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
  if (error == std::errc::result_out_of_range) {
    throw over_limit("value_limit", tr("%1 is beyond 64 bits: %2.", name, typed));
  }
  if (error != std::errc() || end != digits.data() + digits.size()) {
    throw bad_value(name, "a whole number", typed);
  }
  return value;
}

/// A number that is not negative, times the factor of the unit that follows it.
std::optional<double> parse_quantity(std::string typed,
                                     const std::map<std::string, double>& units) {
  for (char& letter : typed)
    letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  constexpr double kLargest = 1e9;
  double value = 0;
  const auto [end, error] = std::from_chars(typed.data(), typed.data() + typed.size(), value);
  const auto unit = units.find(end);
  if (error != std::errc() || unit == units.end() || !(value >= 0)) return std::nullopt;
  return std::min(value, kLargest) * unit->second;
}

}  // namespace

void Arguments::add(const std::string& name, std::vector<std::string> values) {
  uses_[name].push_back(std::move(values));
}

std::string Arguments::text(const std::string& name, std::string fallback) const {
  const std::vector<std::string> values = texts(name);
  if (values.empty()) return fallback;
  return values.back();
}

std::vector<std::string> Arguments::texts(const std::string& name) const {
  std::vector<std::string> values;
  for (const auto& use : groups(name)) values.insert(values.end(), use.begin(), use.end());
  return values;
}

Arguments::Groups Arguments::groups(const std::string& name) const {
  return has(name) ? uses_.at(name) : Groups();
}

std::int64_t Arguments::integer(const std::string& name) const {
  if (!has(name)) throw bad_input("bad_argument", tr("%1 is needed.", name));
  return parse_integer(text(name), name);
}

std::int64_t Arguments::integer(const std::string& name, std::int64_t fallback) const {
  return has(name) ? integer(name) : fallback;
}

IntegerRange Arguments::range(const std::string& name) const {
  const std::string typed = text(name);
  const std::size_t dots = typed.find("..");
  if (dots == std::string::npos && typed.find_first_of("-:,", 1) != std::string::npos) {
    throw bad_value(name, "a whole number, or a range such as 1..12", typed);
  }
  if (dots == std::string::npos) return {integer(name), integer(name), true};

  const IntegerRange range{parse_integer(typed.substr(0, dots), name),
                           parse_integer(typed.substr(dots + 2), name), false};
  if (range.first > range.last) throw bad_value(name, "a range that ascends, such as 1..12", typed);
  return range;
}

std::vector<std::int64_t> Arguments::integers(const std::string& name) const {
  std::string typed = text(name);
  std::replace(typed.begin(), typed.end(), ',', ' ');
  std::istringstream words(typed);
  std::vector<std::int64_t> values;
  for (std::string word; words >> word;)
    values.push_back(parse_integer(word, "Each item of " + name));
  return values;
}

double Arguments::seconds(const std::string& name) const {
  const auto value = parse_quantity(text(name), {{"", 1}, {"s", 1}, {"m", 60}, {"h", 3600}});
  if (!value) throw bad_value(name, "a time such as 30, 90s or 10m", text(name));
  return *value;
}

std::int64_t Arguments::bytes(const std::string& name) const {
  constexpr double kMega = 1 << 20;
  constexpr double kGiga = 1 << 30;
  const auto value = parse_quantity(
      text(name), {{"", kMega}, {"m", kMega}, {"mb", kMega}, {"g", kGiga}, {"gb", kGiga}});
  if (!value) throw bad_value(name, "a size such as 500M or 4G", text(name));
  return static_cast<std::int64_t>(*value);
}

}  // namespace sortes::cli
