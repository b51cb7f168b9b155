#include "exact/fraction.hpp"

#include <stdexcept>
#include <utility>

namespace sortes {

Fraction::Fraction(Integer numerator, Integer denominator)
    : numerator_(std::move(numerator)), denominator_(std::move(denominator)) {
  if (denominator_.is_zero()) throw std::domain_error("a fraction with denominator 0");
  const Integer common = gcd(numerator_, denominator_) * denominator_.sign();
  numerator_.divide_exactly(common);
  denominator_.divide_exactly(common);
}

Fraction Fraction::complement() const {
  Fraction result = *this;
  result.numerator_ = denominator_ - numerator_;
  return result;
}

std::string Fraction::to_string() const {
  return numerator_.to_string() + "/" + denominator_.to_string();
}

Fraction operator+(const Fraction& a, const Fraction& b) {
  return {a.numerator_ * b.denominator_ + b.numerator_ * a.denominator_,
          a.denominator_ * b.denominator_};
}

Fraction operator-(const Fraction& a, const Fraction& b) {
  return {a.numerator_ * b.denominator_ - b.numerator_ * a.denominator_,
          a.denominator_ * b.denominator_};
}

Fraction operator*(const Fraction& a, const Fraction& b) {
  return {a.numerator_ * b.numerator_, a.denominator_ * b.denominator_};
}

Fraction operator/(const Fraction& a, const Fraction& b) {
  return {a.numerator_ * b.denominator_, a.denominator_ * b.numerator_};
}

std::strong_ordering operator<=>(const Fraction& a, const Fraction& b) {
  return a.numerator_ * b.denominator_ <=> b.numerator_ * a.denominator_;
}

}  // namespace sortes
