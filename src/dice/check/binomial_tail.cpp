#include "dice/check/binomial_tail.hpp"

// Each term is the one before times (n-j) a / ((j+1) b). Adding them one by one takes time that
// grows with the square of n. Binary splitting (Haible and Papanikolaou, "Fast multiprecision
// evaluation of series of rational numbers", 1998) joins halves with a few large products instead.

namespace sortes::dice::check {
namespace {

/// A run of terms, scaled so that its first is 1. Both numerators are over `denominator`.
struct Run {
  Integer sum;
  /// The term that follows the run.
  Integer next;
  Integer denominator;
};

struct Series {
  std::int64_t n;
  const Integer& a;
  const Integer& b;
  Budget& budget;

  Run run(std::int64_t begin, std::int64_t end) const {
    if (end - begin == 1) return {b * end, a * (n - begin), b * end};
    const std::int64_t middle = begin + (end - begin) / 2;
    const Run left = run(begin, middle);
    const Run right = run(middle, end);
    budget.spend(left.denominator.bits());
    return {left.sum * right.denominator + left.next * right.sum, left.next * right.next,
            left.denominator * right.denominator};
  }
};

}  // namespace

Integer binomial_tail(std::int64_t n, std::int64_t terms, const Integer& a, const Integer& b,
                      Budget& budget) {
  const Run whole = Series{n, a, b, budget}.run(0, terms);
  Integer sum = whole.sum * pow(b, n);
  sum.divide_exactly(whole.denominator);
  return sum;
}

}  // namespace sortes::dice::check
