// What the language means is tested by the scripts in tests/language.

#include "dice/syntax/parser.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <array>
#include <random>
#include <string>

#include "base/diagnostic.hpp"
#include "dice/syntax/suggest.hpp"

namespace sortes::dice {
namespace {

using ::testing::ContainsRegex;
using ::testing::ElementsAre;
using ::testing::Not;

TEST(Parser, InternsEachNameOnce) {
  const Program program = parse(R"(
    function: best of A:n B { result: [highest of A and B] }
    output [best of B 2] named "[C]")");
  EXPECT_THAT(program.variables, ElementsAre("A", "B", "C"));
  EXPECT_THAT(program.signatures, ElementsAre("best of ? ?", "highest of ? and ?"));
}

TEST(Parser, AnyTextIsAProgramOrAFaultWithAPlaceAndAHint) {
  constexpr std::array kPieces = {
      "output", "named", "function", "result", "loop", "over", "if", "else", "set", "to",
      "d",      "d6",    "3",        "X",      "D",    "F",    "kh", "x",    "cs",  "r",
      "roll",   "Out",   "count",    "drop",   "and",  "к",    "“",  "\"",   "\\",  "(",
      ")",      "[",     "]",        "{",      "}",    ",",    ":",  ".",    "!",   "=",
      ">",      "-",     "/",        "#",      "%",    ";",    " ",  " ",    " ",   "\n"};
  std::mt19937 random(3);
  for (int round = 0; round < 20'000; ++round) {
    std::string text = std::array{"", "2d6", "output ", "function: f {"}.at(round % 4);
    for (auto pieces = random() % 8; pieces > 0; --pieces) {
      text += kPieces.at(random() % kPieces.size());
    }
    try {
      ASSERT_FALSE(parse(text).statements.empty()) << text;
    } catch (const Diagnostic& fault) {
      const std::optional<Span>& span = fault.details().span;
      ASSERT_TRUE(span && span->begin <= span->end && span->end <= text.size()) << text;
      ASSERT_FALSE(fault.details().hint.empty()) << text;
      ASSERT_THAT(fault.what(), Not(ContainsRegex(" \"\"[ .]"))) << text;
    }
  }
}

TEST(Suggest, CountsEdits) {
  EXPECT_EQ(edit_distance("kitten", "sitting"), 3U);
  EXPECT_EQ(edit_distance("output", "otuput"), 1U);
  EXPECT_EQ(edit_distance("Bonus", "BONUS"), 0U);
  EXPECT_EQ(edit_distance("", "abc"), 3U);
}

TEST(Suggest, OffersOnlyANearName) {
  const std::vector<std::string> names{"ATTACKS", "ATTACK", "B"};
  EXPECT_EQ(nearest_name("ATACK", names), "ATTACK");
  EXPECT_EQ(nearest_name("DEFENCE", names), std::nullopt);
  EXPECT_EQ(nearest_name("A", names), std::nullopt);
}

}  // namespace
}  // namespace sortes::dice
