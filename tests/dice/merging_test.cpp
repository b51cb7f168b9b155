// Merging runs and remembering calls must never change an answer: seeded random programs are run
// both ways.

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <random>

#include "dice/evaluate.hpp"

namespace sortes::dice {
namespace {

class ProgramWriter {
 public:
  explicit ProgramWriter(std::uint64_t seed) : random_(seed) {}

  std::string program() {
    std::string text = choose({"", "", "set \"position order\" to \"lowest first\"\n"});
    text +=
        "set \"maximum function depth\" to " + choose({"2", "3", "4"}) + "\nX: 1 Y: 2 I: 0 K: 3\n";
    callees_ = {};
    text += "function: peek N:n {\n" + block(1) + "result: " + number(1) + " }\n";
    callees_ = {"[peek %]", "[peek d2]"};
    text += "function: help R:s with N:n { K: N\n" + block(2) + "result: " + number(1) + " }\n";
    callees_ = {"[peek %]",         "[help $ with %]",   "[help $ with %]",
                "[help $ with d2]", "[help 2d2 with %]", "[peek $]"};
    // Without this, one run leaves X and Y to the next.
    const std::string start =
        choose({"X: 0 Y: 1 I: 0\n", "X: 0 Y: 1 I: 0\n", "X: N Y: 0 I: 1\n", ""});
    text += "function: main R:s S:s N:n {\n" + start + block(3) +
            choose({"result: X + 10 * Y", "result: X", "result: R", "result: X + Yd2",
                    "if X > 1 { result: Y }"}) +
            " }\n";
    return text + "output [main " + choose({"5d4", "4d{1,1,2,5}", "7d3", "3d6", "4d{-2,0,0,3}"}) +
           " (" + choose({"2d3", "3d2", "d4", "{3,1}", "3d{0,2,2,3}"}) + ") (" +
           choose({"2", "d3", "2d2"}) + ")]";
  }

 private:
  std::string choose(const std::vector<std::string>& options) {
    return options[random_() % options.size()];
  }

  /// Fills in % with a number, and $ with a sequence.
  std::string fill(const std::string& pattern, int depth) {
    std::string text;
    for (const char letter : pattern) {
      text += letter == '%'   ? number(depth - 1)
              : letter == '$' ? choose({"R", "R", "R", "S", "[reverse R]", "[sort [reverse R]]"})
                              : std::string(1, letter);
    }
    return text;
  }

  std::string number(int depth) {
    if (depth <= 0) return choose({"X", "Y", "I", "I", "N", "K", "1", "2", "3"});
    return fill(choose({"(% + %)",
                        "(% - %)",
                        "(% > %)",
                        "($ >= %)",
                        "($ = %)",
                        "(% > $)",
                        "($ != %)",
                        "%@$",
                        "%@$",
                        "{1,3}@$",
                        "(#$)@$",
                        "($ + 0)",
                        "(-$)",
                        "($ - $)",
                        "[count {1,3,3} in $]",
                        "[count % in $]",
                        "[$ contains %]",
                        "[highest of % and %]",
                        "[absolute $]",
                        choose({"%", "($ > $)", "#{$, 1}", "[count $ in $]"})}),
                depth);
  }

  std::string statement(int depth) {
    const std::string variable = choose({"X", "Y"});
    switch (depth <= 0 ? 0 : random_() % 7) {
      case 1: {
        const std::string head = "if " + fill(choose({"%", "%", "% = 3", "R + 0 = 9"}), 3) + " { " +
                                 block(depth - 1) + "} ";
        return head + "else { " + block(depth - 1) + "}\n";
      }
      case 2: {
        const std::string head =
            "loop I over " + fill(choose({"$", "{1..4}", "{1..#$}", "{3,1,2}"}), 1);
        return head + " { " + block(depth - 1) + "}\n";
      }
      case 3:
        return fill("if % = 2 { result: % }\n", 2);
      case 4:
        // A call may give a die, of which this keeps a number that depends on it.
        if (!callees_.empty())
          return variable + ": [maximum of " + fill(choose(callees_), 1) + "]\n";
        [[fallthrough]];
      default:
        return variable + ": " + choose({"", variable + " + "}) + number(2) + "\n";
    }
  }

  std::string block(int depth) {
    std::string text;
    for (auto count = 1 + random_() % 2; count > 0; --count) text += statement(depth);
    return text;
  }

  std::mt19937_64 random_;
  std::vector<std::string> callees_;
};

struct Outcome {
  std::string answer;
  Method method = Method::kDirect;
  std::uint64_t runs = 0;
};

Outcome run(const std::string& program, const Options& options) {
  Budget budget;
  Outcome outcome;
  try {
    const Evaluation evaluation = evaluate(program, budget, options);
    for (const NamedOutput& output : evaluation.outputs) {
      const Distribution die = output.distribution.reduced();
      for (std::size_t i = 0; i < die.size(); ++i) {
        outcome.answer += fmt::format("{}:{} ", die.value(i), die.weight(i).to_string());
      }
    }
    outcome.answer += std::to_string(evaluation.warnings.size()) + " warnings";
    outcome.method = evaluation.functions.back().method;
    outcome.runs = evaluation.functions.back().runs;
  } catch (const Diagnostic&) {
    outcome.answer = "refused";
  }
  return outcome;
}

TEST(Merging, AgreesWithEnumerationOnRandomPrograms) {
  constexpr int kPrograms = 1500;
  int merged = 0;
  for (int seed = 0; seed < kPrograms; ++seed) {
    const std::string program = ProgramWriter(seed).program();
    const Outcome fast = run(program, {.merge_above = 0});
    ASSERT_EQ(fast.answer, run(program, {.enumerate = true}).answer) << program;
    merged += fast.method == Method::kMerged ? 1 : 0;
  }
  EXPECT_GT(merged, kPrograms / 3);
}

TEST(Merging, TwoCountsOfAHundredDiceTakeAboutFiveThousandRuns) {
  const Outcome outcome =
      run("function: f R:s { result: (R >= 7) - (R = 1) } output [f 100d10]", {});
  EXPECT_EQ(outcome.answer,
            run("function: f { result: 100d{-1, 0:5, 1:4} } output [f]", {}).answer);
  EXPECT_LT(outcome.runs, 6000);
}

TEST(Merging, ReachesThroughAHelperFunction) {
  const std::string program =
      "function: kinds in R:s { N: 0 loop F over {1..6} { N: N + [R contains F] } result: N }\n"
      "function: all in R:s { result: [kinds in R] = 6 }\n"
      "output [all in 20d6]";
  // By inclusion and exclusion, 3100376804676480 of the 6^20 rolls show every face.
  EXPECT_EQ(run(program, {}).answer, "0:482449336273 1:2691299309615 0 warnings");
}

TEST(Merging, AFreshStartForgetsWhatAHelperAssigned) {
  // The sum is asked for on a path too rare for the samples, and inside a helper.
  const std::string program =
      "K: 100\n"
      "function: help R:s with K:n { result: (R + 0) * 0 + K }\n"
      "function: f R:s { C: 0 loop F over {6,5,4,3,2,1} { C: C + ((R = F) = 1) }\n"
      "  if C = 6 { result: [help R with 1] } result: K }\n"
      "output [f 6d6]";
  EXPECT_EQ(run(program, {}).answer, "1:5 100:319 0 warnings");  // 6! of the 6^6 rolls
}

TEST(Merging, AnInnerCallIsNotBlamedForWhatAnOuterOneCarries) {
  Budget budget({.steps = 100'000'000});
  const Evaluation evaluation = evaluate(
      "T: 0 function: g R:s { result: (R >= 7) + T }\n"
      "function: f R:s { X: [g 100d10] T: 1 result: X } output [f 6d6]",
      budget);
  EXPECT_EQ(evaluation.outputs[0].distribution.max(), 101);
}

TEST(Enumerating, GivesTheSameAnswerWithAnyNumberOfThreads) {
  const std::string program =
      "function: deep { result: [deep] }\n"
      "function: f R:s N:n { if N = 9 & R = {6,5,4,3,2,1} { result: [deep] }\n"
      "  if 1@R = N { result: Nd2 } result: 2@R * N }\n"
      "output [f 6d12 d9]";
  EXPECT_EQ(run(program, {.enumerate = true, .threads = 3}).answer,
            run(program, {.enumerate = true}).answer);
}

TEST(Enumerating, ReportsTheFirstFaultWithAnyNumberOfThreads) {
  Budget budget;
  try {
    evaluate(
        "function: f N:n { if N = 4096 { result: FIRST } if N > 4096 { result: LATER } result: 0 }"
        "output [f d200000]",
        budget, {.threads = 3});
    FAIL();
  } catch (const Diagnostic& fault) {
    EXPECT_STREQ(fault.what(), "The variable FIRST has no value here.");
  }
}

TEST(Remembering, RespectsTheDepthLimit) {
  // The same call is reached with room to spare and without it, in either order.
  const std::string functions =
      "function: down N:n { loop I over {1..200} {} if N = 0 { result: 1 } result: 1 + [down N - "
      "1] }\n"
      "function: from N:n { if N = 0 { result: [down 5] } result: [from N - 1] }\n";
  for (const char* order : {"{0..9}", "[reverse {0..9}]"}) {
    const std::string program = functions + "loop N over " + order + " { output [from N] }";
    EXPECT_EQ(run(program, {}).answer, run(program, {.enumerate = true}).answer);
  }
}

TEST(Remembering, SeesTheVariablesThatACalleeReads) {
  const std::string program =
      "function: inner { loop I over {1..200} {} result: BONUS }\n"
      "function: outer { result: [inner] }\n"
      "loop BONUS over {1, 2, 1} { output [outer] }\n"
      "function: inner { result: 7 } output [outer]";
  EXPECT_EQ(run(program, {}).answer, "1:1 2:1 1:1 7:1 0 warnings");
}

}  // namespace
}  // namespace sortes::dice
