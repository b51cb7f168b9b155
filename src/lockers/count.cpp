#include "lockers/count.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "lockers/limits.hpp"

namespace sortes::lockers {
namespace {

// The count is the product of these: the boxes left at one move, to the power of its entries.
struct Power {
  int base;
  Integer exponent;
};

// Bits kept after the point beyond those that multiplying by the exponents uses up.
constexpr std::uint64_t kFirstGuardBits = 128;
// How many of those bits truncation can spoil: a logarithm sums under 2^26 truncated terms.
constexpr std::uint64_t kSpoiledBits = 48;

std::vector<Power> powers_of(const Game& game, int players) {
  std::vector<Power> powers;
  Integer entries = players;
  for (int move = 0; move < game.tries; ++move) {
    powers.push_back({game.boxes - move, entries});
    entries *= game.boxes - 1 - move;
  }
  return powers;
}

// ln(x) - ln(x - 1) = 2 atanh(1 / (2x - 1)), with `bits` bits after the point.
Integer log_step(int x, std::uint64_t bits, Budget& budget) {
  const std::int64_t odd = 2 * x - 1;
  Integer sum;
  Integer power = (Integer(2) << bits) / odd;
  for (int divisor = 1; !power.is_zero(); divisor += 2) {
    budget.spend(power.words());
    sum += power / divisor;
    power /= odd * odd;
  }
  return sum;
}

// The first digits of e^x, for x from 0 to ln(10) with `bits` bits after the point.
std::string leading_digits_of_exp(const Integer& x, std::uint64_t bits) {
  Integer sum;
  Integer term = Integer(1) << bits;
  for (int index = 1; !term.is_zero(); ++index) {
    sum += term;
    term = ((term * x) >> bits) / index;
  }
  return ((sum * pow(10, kLeadingDigits - 1)) >> bits).to_string();
}

// The length and first digits, if the logarithm at this precision leaves no doubt about them.
std::optional<HugeCount> from_logarithm(const std::vector<Power>& powers, std::uint64_t guard_bits,
                                        Budget& budget) {
  const std::uint64_t exponent_bits = powers.back().exponent.bits();
  const std::uint64_t bits = exponent_bits + guard_bits;
  std::vector<Integer> logs(2);
  for (int x = 2; x <= std::max(powers.front().base, 10); ++x) {
    logs.push_back(logs.back() + log_step(x, bits, budget));
  }
  Integer log;
  for (const Power& power : powers) log.add_product(power.exponent, logs[power.base]);

  const auto describe = [&](const Integer& value) {
    return HugeCount{std::nullopt, value / logs[10] + 1,
                     leading_digits_of_exp((value % logs[10]) >> exponent_bits, guard_bits)};
  };
  const Integer error = Integer(1) << (exponent_bits + kSpoiledBits);
  HugeCount low = describe(log - error);
  const HugeCount high = describe(log + error);
  if (low.digits != high.digits || low.leading != high.leading) return std::nullopt;
  return low;
}

HugeCount multiply(const std::vector<Power>& powers, Budget& budget) {
  // A digit is under four bits, so past this many bits the number is certainly too long to print.
  Integer fewest_bits;
  for (const Power& power : powers) {
    fewest_bits.add_product(power.exponent, Integer(power.base).bits() - 1);
  }
  if (fewest_bits > 4 * kMaxPrintedDigits) {
    for (std::uint64_t guard_bits = kFirstGuardBits;; guard_bits *= 2) {
      if (auto count = from_logarithm(powers, guard_bits, budget)) return *std::move(count);
    }
  }
  Integer value = 1;
  for (const Power& power : powers) {
    if (power.base > 1) value *= pow(power.base, *power.exponent.to_int64());
  }
  const std::string text = value.to_string();
  HugeCount count{std::nullopt, text.size(), text.substr(0, kLeadingDigits)};
  if (text.size() <= kMaxPrintedDigits) count.value = std::move(value);
  return count;
}

}  // namespace

StrategyCounts count_strategies(const Game& game, Budget& budget) {
  require_boxes_at_most(game.boxes, kMaxCountBoxes);
  return {multiply(powers_of(game, 1), budget), multiply(powers_of(game, game.players), budget)};
}

}  // namespace sortes::lockers
