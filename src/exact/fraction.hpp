#pragma once

#include <string>

#include "exact/integer.hpp"

namespace sortes {

/// A rational number in lowest terms, with a positive denominator. Reducing is costly, so long
/// computations keep integer weights over a common total and make a Fraction at the end.
class Fraction {
 public:
  Fraction() = default;
  Fraction(Integer numerator, Integer denominator);

  const Integer& numerator() const { return numerator_; }
  const Integer& denominator() const { return denominator_; }
  /// The chance that the event does not happen.
  Fraction complement() const;

  double to_double() const { return ratio(numerator_, denominator_); }
  /// Always with a slash: "11/27", "0/1".
  std::string to_string() const;

  friend Fraction operator+(const Fraction& a, const Fraction& b);
  friend Fraction operator-(const Fraction& a, const Fraction& b);
  friend Fraction operator*(const Fraction& a, const Fraction& b);
  friend Fraction operator/(const Fraction& a, const Fraction& b);
  friend bool operator==(const Fraction& a, const Fraction& b) = default;
  friend std::strong_ordering operator<=>(const Fraction& a, const Fraction& b);

 private:
  Integer numerator_ = 0;
  Integer denominator_ = 1;
};

}  // namespace sortes
