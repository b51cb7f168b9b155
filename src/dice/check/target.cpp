#include "dice/check/target.hpp"

#include <optional>
#include <string>

#include "base/diagnostic.hpp"
#include "dice/check/limits.hpp"

namespace sortes::dice::check {
namespace {

std::string_view trimmed(std::string_view text) {
  while (text.starts_with(' ')) text.remove_prefix(1);
  while (text.ends_with(' ')) text.remove_suffix(1);
  return text;
}

/// Digits with at most one decimal point or comma.
std::optional<Fraction> parse_decimal(std::string_view typed) {
  std::string digits(trimmed(typed));
  std::size_t decimals = 0;
  if (const std::size_t point = digits.find_first_of(".,"); point != std::string::npos) {
    digits.erase(point, 1);
    decimals = digits.size() - point;
  }
  const std::optional<Integer> number = Integer::parse(digits);
  if (!number || digits.starts_with('-')) return std::nullopt;
  return Fraction(*number, pow(10, decimals));
}

std::optional<Fraction> parse_quotient(std::string_view dividend, std::string_view divisor) {
  const std::optional<Fraction> above = parse_decimal(dividend);
  const std::optional<Fraction> below = parse_decimal(divisor);
  if (!above || !below || below->numerator().is_zero()) return std::nullopt;
  return *above / *below;
}

std::optional<Fraction> parse_number(std::string_view typed) {
  if (typed.ends_with('%')) return parse_quotient(typed.substr(0, typed.size() - 1), "100");
  const std::size_t slash = typed.find('/');
  if (slash == std::string_view::npos) return parse_decimal(typed);
  return parse_quotient(typed.substr(0, slash), typed.substr(slash + 1));
}

}  // namespace

Fraction parse_target(std::string_view typed) {
  if (typed.size() > kMaxChanceLength) {
    throw over_limit("check_limit",
                     tr("A chance is written in at most %1 characters.", kMaxChanceLength));
  }
  const std::optional<Fraction> chance = parse_number(trimmed(typed));
  // A bare 90 is not taken for 90%, because a bare 1 would then be ambiguous.
  if (!chance || *chance > Fraction(1, 1)) {
    throw bad_input("bad_chance", tr("\"%1\" is not a chance between 0 and 100%.", typed))
        .hint(tr("Write it like 90%, 0.9 or 9/10."));
  }
  return *chance;
}

}  // namespace sortes::dice::check
