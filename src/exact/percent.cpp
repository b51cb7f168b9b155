#include "exact/percent.hpp"

#include <fmt/core.h>

#include <cstdint>

namespace sortes {
namespace {

constexpr int kMostDecimals = 6;

/// Three significant digits of a percentage that may be far too small for a double.
std::string scientific(const Integer& weight, const Integer& total) {
  constexpr double kDigitsPerBit = 0.30102999566398120;
  const auto scale =
      static_cast<std::int64_t>(static_cast<double>(total.bits() - weight.bits()) * kDigitsPerBit);
  const std::string scaled = fmt::format("{:.2e}", ratio(weight * pow(10, scale + 2), total));
  const std::size_t mark = scaled.find('e');
  return fmt::format("{}e{}%", scaled.substr(0, mark), std::stoi(scaled.substr(mark + 1)) - scale);
}

}  // namespace

std::string percent(const Integer& weight, const Integer& total) {
  if (weight.is_zero()) return "0%";
  if (weight == total) return "100%";

  const double value = 100 * ratio(weight, total);
  if (value < 1e-4) return scientific(weight, total);
  if (100 - value < 1e-6) return ">99.999999%";

  // Small chances keep three significant digits, and so does the gap to certainty keep two.
  int decimals = 2;
  for (double scaled = value < 50 ? value : 10 * (100 - value);
       scaled < 1 && decimals < kMostDecimals; scaled *= 10) {
    ++decimals;
  }
  // A tie rounds up, as people round, and is decided exactly.
  const Integer units = (weight * pow(10, decimals + 2) * 2 + total) / (total * 2);
  return fmt::format("{:.{}f}%", ratio(units, pow(10, decimals)), decimals);
}

}  // namespace sortes
