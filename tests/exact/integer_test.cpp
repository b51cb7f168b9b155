#include "exact/integer.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "exact/fraction.hpp"
#include "exact/percent.hpp"

namespace sortes {
namespace {

__extension__ using Wide = __int128;

std::string digits(Wide value) {
  if (value < 0) return "-" + digits(-value);
  return (value >= 10 ? digits(value / 10) : "") + static_cast<char>('0' + value % 10);
}

TEST(Integer, AgreesWithWideArithmeticRoundTheEdgesOfAWord) {
  const std::vector<std::int64_t> edges = {
      0,         1,         -1,           7, -7, 1LL << 31, 1LL << 32, -(1LL << 32), INT64_MAX - 1,
      INT64_MAX, INT64_MIN, INT64_MIN + 1};
  for (const std::int64_t a : edges) {
    for (const std::int64_t b : edges) {
      EXPECT_EQ((Integer(a) + b).to_string(), digits(Wide{a} + b));
      EXPECT_EQ((Integer(a) - b).to_string(), digits(Wide{a} - b));
      EXPECT_EQ((Integer(a) * b).to_string(), digits(Wide{a} * b));
      EXPECT_EQ((Integer(a) + b - b).to_int64(), a);
      EXPECT_EQ((Integer(a) + b - b).hash(), Integer(a).hash());
      EXPECT_EQ(Integer(a) * b < a, Wide{a} * b < a);
      if (b == 0) continue;
      EXPECT_EQ((Integer(a) / b).to_string(), digits(Wide{a} / b));
      EXPECT_EQ((Integer(a) % b).to_string(), digits(Wide{a} % b));
      EXPECT_EQ((Integer(a) * b).divide_exactly(b).to_int64(), a);
    }
  }
}

TEST(Integer, ReadsAndWritesDigits) {
  EXPECT_EQ(Integer(UINT64_MAX).to_string(), "18446744073709551615");
  EXPECT_EQ(Integer::parse("2432902008176640000"), factorial(20));
  EXPECT_EQ(binomial(100, 50).to_string(), "100891344545564193334812497256");
  for (const char* text : {"", "-", "+1", "1 2", "0x1", "1.0"}) EXPECT_FALSE(Integer::parse(text));
}

TEST(Integer, RatiosAreCorrectlyRoundedAtAnySize) {
  const Integer huge = pow(7, 2000);
  EXPECT_EQ(ratio(huge * 11, huge * 27), 11.0 / 27);
  EXPECT_EQ(ratio(-huge, huge * 3), -1.0 / 3);
  EXPECT_EQ(ratio(1, pow(2, 1000)), std::ldexp(1.0, -1000));
  EXPECT_EQ(ratio(1, huge), 0);
}

TEST(Fraction, StaysInLowestTerms) {
  EXPECT_EQ(Fraction(6, -4).to_string(), "-3/2");
  EXPECT_EQ(Fraction(0, 9).to_string(), "0/1");
  EXPECT_EQ((Fraction(1, 6) + Fraction(1, 3)).complement().to_string(), "1/2");
  EXPECT_LT(Fraction(1, 3), Fraction(1, 2));
}

TEST(Percent, NeverHidesASmallChanceOrASmallGap) {
  EXPECT_EQ(percent(0, 5), "0%");
  EXPECT_EQ(percent(5, 5), "100%");
  EXPECT_EQ(percent(11, 27), "40.74%");
  EXPECT_EQ(percent(5, 32), "15.63%");
  EXPECT_EQ(percent(1, 1296), "0.0772%");
  EXPECT_EQ(percent(1295, 1296), "99.923%");
  EXPECT_EQ(percent(1, pow(2, 100)), "7.89e-29%");
  EXPECT_EQ(percent(3, pow(10, 5000)), "3.00e-4998%");
  EXPECT_EQ(percent(pow(2, 100) - 1, pow(2, 100)), ">99.999999%");
}

}  // namespace
}  // namespace sortes
