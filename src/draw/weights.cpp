#include "draw/weights.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <optional>
#include <string_view>

#include "base/diagnostic.hpp"
#include "draw/lists/clean.hpp"

namespace sortes::draw {
namespace {

/// digits * 10^exponent, with no zeros at the end of the digits.
struct Decimal {
  std::string digits;
  int exponent = 0;
};

[[noreturn]] void refuse_size() {
  throw over_limit("weights_too_large",
                   tr("As whole numbers, the weights add up to more than 2^64 - 1."))
      .hint(tr("Round them to fewer digits."));
}

/// "1,250" is 1250 in London and 1.25 in Moscow, and "1.250" the other way round in Berlin.
bool is_ambiguous(std::string_view text) {
  const std::size_t mark = text.find_first_of(".,");
  return mark >= 1 && mark <= 3 && text[0] != '0' && text.size() == mark + 4 &&
         text.find_first_not_of("0123456789", mark + 1) == std::string_view::npos;
}

std::optional<Decimal> parse_decimal(std::string text) {
  // Russian spreadsheets group thousands with spaces. Any other space parts two numbers.
  for (std::size_t space = text.find(' '); space != std::string::npos; space = text.find(' ')) {
    const std::size_t end = std::min(text.find_first_not_of("0123456789", space + 1), text.size());
    if (end != space + 4) return std::nullopt;
    text.erase(space, 1);
  }
  std::int16_t exponent = 0;
  if (const std::size_t mark = text.find_first_of("eE"); mark != std::string::npos) {
    const char* const first = text.data() + mark + (text[mark + 1] == '+' ? 2 : 1);
    const auto [end, error] = std::from_chars(first, text.data() + text.size(), exponent);
    if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
    text.resize(mark);
  }
  Decimal decimal{std::move(text), exponent};
  if (const std::size_t point = decimal.digits.find_first_of(".,"); point != std::string::npos) {
    decimal.digits.erase(point, 1);
    decimal.exponent -= static_cast<int>(decimal.digits.size() - point);
  }
  if (decimal.digits.empty() ||
      decimal.digits.find_first_not_of("0123456789") != std::string::npos) {
    return std::nullopt;
  }
  for (; decimal.digits.ends_with('0'); ++decimal.exponent) decimal.digits.pop_back();
  return decimal.digits.empty() ? Decimal{"0", 0} : decimal;
}

Decimal read_weight(const std::string& cell, const std::string& name) {
  if (cell.empty()) {
    throw bad_input("bad_weight", tr("“%1” has no weight.", name))
        .hint(tr("Give every name a weight; 0 leaves it out of the draw."));
  }
  const std::optional<Decimal> decimal = parse_decimal(cell);
  if (!decimal) {
    throw bad_input("bad_weight",
                    tr("The weight of “%1” is “%2”, which is not a number from 0 up.", name, cell))
        .hint(tr("Write weights like 3 or 1.5, with no thousands separators."));
  }
  if (is_ambiguous(cell)) {
    const std::string whole = cell.substr(0, cell.size() - 4) + cell.substr(cell.size() - 3);
    throw bad_input(
        "bad_weight",
        tr("The weight of “%1” is “%2”, which may be thousands or a decimal.", name, cell))
        .hint(tr("Write %1 or %2.", whole, cell + "0"));
  }
  return *decimal;
}

std::uint64_t scaled(const Decimal& decimal, int places) {
  std::uint64_t value = 0;
  const std::string& digits = decimal.digits;
  if (std::from_chars(digits.data(), digits.data() + digits.size(), value).ec != std::errc{}) {
    refuse_size();
  }
  for (int place = 0; value != 0 && place < decimal.exponent + places; ++place) {
    if (__builtin_mul_overflow(value, std::uint64_t{10}, &value)) refuse_size();
  }
  return value;
}

}  // namespace

std::vector<std::uint64_t> read_weights(const std::vector<std::string>& cells, const Names& names) {
  std::vector<Decimal> decimals;
  int places = 0;
  for (std::size_t index = 0; index < cells.size(); ++index) {
    decimals.push_back(read_weight(clean(cells[index]), names[index]));
    places = std::max(places, -decimals.back().exponent);
  }
  std::vector<std::uint64_t> weights;
  weights.reserve(decimals.size());
  for (const Decimal& decimal : decimals) weights.push_back(scaled(decimal, places));
  return weights;
}

std::string number_cell(double number) {
  const std::string cell = fmt::format("{:.15g}", number);
  return is_ambiguous(cell) ? cell + "0" : cell;
}

std::uint64_t total_weight(const std::vector<std::uint64_t>& weights) {
  std::uint64_t total = 0;
  for (const std::uint64_t weight : weights) {
    if (__builtin_add_overflow(total, weight, &total)) refuse_size();
  }
  return total;
}

}  // namespace sortes::draw
