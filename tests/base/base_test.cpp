#include <gtest/gtest.h>

#include <thread>

#include "base/budget.hpp"
#include "base/diagnostic.hpp"
#include "base/text.hpp"

namespace sortes {
namespace {

TEST(Text, FillsArgumentsAndPluralForms) {
  EXPECT_EQ(tr("%2 has %1 %{1:die|dice}", 1, "Ada").render(), "Ada has 1 die");
  EXPECT_EQ(tr("%2 has %1 %{1:die|dice}", 21, tr("no %1", "one")).render(), "no one has 21 dice");
}

TEST(Text, LeavesOtherPercentSignsAndUsersTextAlone) {
  EXPECT_EQ(tr("d% is 100%, %1 %2", "%1").render(), "d% is 100%, %1 %2");
}

TEST(Source, CountsColumnsInCodePoints) {
  const Place place = locate("one\r\nжук 2к6\r\nthree", {12, 16});
  EXPECT_EQ(place.line, 2);
  EXPECT_EQ(place.column, 5);
  EXPECT_EQ(place.length, 3);
  EXPECT_EQ(place.line_text, "жук 2к6");
}

TEST(Source, LocatesTheEndOfTheText) {
  const Place place = locate("ab", {2, 2});
  EXPECT_EQ(place.line, 1);
  EXPECT_EQ(place.column, 3);
}

TEST(Diagnostic, KeepsBothEndsOfALongTrace) {
  Diagnostic fault = bad_input("code", tr("message"));
  for (int depth = 0; depth < 100; ++depth) fault.called_from(std::to_string(depth), {});
  std::string functions;
  for (const TracedCall& call : fault.details().trace) functions += call.function + " ";
  EXPECT_EQ(functions, "0 1 2 3 96 97 98 99 ");
}

template <class Work>
std::string refusal(Work work) {
  try {
    work();
  } catch (const Diagnostic& fault) {
    return fault.code();
  }
  return "none";
}

TEST(Budget, NamesTheLimitThatWasPassed) {
  EXPECT_EQ(refusal([] { Budget({.steps = 100}).spend(100); }), "none");
  EXPECT_EQ(refusal([] { Budget({.steps = 100}).spend(101); }), "step_limit");
  EXPECT_EQ(refusal([] { Budget({.memory_bytes = 100}).require_memory(100); }), "none");
  EXPECT_EQ(refusal([] { Budget({.memory_bytes = 100}).require_memory(101); }), "memory_limit");
  EXPECT_EQ(refusal([] { Budget({.seconds = 1}).require_steps(1e15); }), "time_limit");
  EXPECT_EQ(refusal([] { Budget().require_steps(1e15); }), "none");
  EXPECT_EQ(refusal([] {
              Budget budget({.seconds = 0.001});
              std::this_thread::sleep_for(std::chrono::milliseconds(2));
              budget.for_worker().spend();
            }),
            "time_limit");
}

TEST(Budget, AsksTheHostAboutCancellationAndMemory) {
  EXPECT_EQ(refusal([] { Budget({}, {.cancelled = [] { return true; }}).spend(); }), "cancelled");
  EXPECT_EQ(refusal([] { Budget({}, {.memory_in_use = [] { return UINT64_MAX; }}).spend(); }),
            "memory_limit");
}

}  // namespace
}  // namespace sortes
