// What the language means is tested by the scripts in tests/language.

#include "dice/syntax/parser.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <array>
#include <random>
#include <string>

#include "base/diagnostic.hpp"
#include "dice/syntax/mistakes/advice.hpp"
#include "dice/syntax/suggest.hpp"

namespace sortes::dice {
namespace {

using ::testing::ContainsRegex;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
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

TEST(Advice, ReadsWhatAnUnknownCallMeant) {
  const auto advice = [](const char* signature) {
    return advice_for_unknown_call(signature).value_or(Text()).render();
  };
  EXPECT_THAT(advice("highest of ? kh ? and ?"), HasSubstr("parentheses"));
  EXPECT_THAT(advice("absolute ? khmin ?"), HasSubstr("parentheses"));
  EXPECT_THAT(advice("highest of ?"), HasSubstr("[highest 1 of 2d20]"));
  EXPECT_THAT(advice("? drop lowest"), HasSubstr("[highest 3 of 4d6]"));
  EXPECT_THAT(advice("count"), HasSubstr("[count {5, 6} in 4d6]"));
  EXPECT_THAT(advice("explode highest ? of ?"), HasSubstr("brackets of its own"));
  EXPECT_EQ(advice("attack ? with ?"), "");
}

TEST(Advice, NoticesACapitalOnAWordOfACall) {
  const Program program = parse("[Lowest N of 2d20]");
  EXPECT_THAT(advice_for_unknown_variable(program, 0)->render(), HasSubstr("lowest"));
  EXPECT_FALSE(advice_for_unknown_variable(program, 1));
}

TEST(Advice, NoticesAnAssignmentAmongBareExpressions) {
  const Program program = parse("X = 3d6\nX + Y");
  EXPECT_THAT(advice_for_unknown_variable(program, 0)->render(), HasSubstr("X: 3d6"));
  EXPECT_FALSE(advice_for_unknown_variable(program, 1));
  EXPECT_FALSE(advice_for_unknown_variable(parse("output X = 3"), 0));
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
