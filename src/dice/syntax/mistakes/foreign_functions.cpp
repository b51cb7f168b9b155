#include "dice/syntax/mistakes/foreign_functions.hpp"

#include <algorithm>
#include <initializer_list>

namespace sortes::dice {

std::optional<Text> advice_for_foreign_function(std::string_view word) {
  const auto among = [&](std::initializer_list<std::string_view> words) {
    return std::find(words.begin(), words.end(), word) != words.end();
  };
  const auto either = [](const char* of_pool, const char* of_two) {
    return tr("Write %1 for the dice of one roll, or %2 for two values.", of_pool, of_two);
  };
  if (among({"max", "best", "top", "keep", "advantage"})) {
    return either("[highest 1 of 2d20]", "[highest of d8 and d6]");
  }
  if (among({"min", "minimum", "worst", "disadvantage"})) {
    return either("[lowest 1 of 2d20]", "[lowest of d8 and d6]");
  }
  if (among({"drop"})) return tr("Say what to keep instead: [highest 3 of 4d6]");
  if (among({"abs"})) return tr("This one is written like this: %1", "[absolute d6 - d6]");
  if (among({"sum", "total", "add"})) return tr("Dice add up by themselves: output 3d6 + d8");
  if (among({"mean", "average", "avg"})) return tr("Every output shows its mean: output 3d6");
  if (among({"floor", "ceil", "round"})) {
    return tr("Division drops the remainder. To round half of X up, write (X + 1) / 2.");
  }
  return std::nullopt;
}

}  // namespace sortes::dice
