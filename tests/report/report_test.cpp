#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <vector>

#include "report/axis.hpp"
#include "report/label.hpp"
#include "report/thinning.hpp"

namespace sortes::report {
namespace {

using testing::ElementsAre;

std::vector<std::string> labels_of(const Axis& axis) {
  std::vector<std::string> labels;
  labels.reserve(axis.ticks.size());
  for (const Tick& tick : axis.ticks) labels.push_back(tick.label);
  return labels;
}

TEST(ValueAxis, EndsOnRoundNumbersThatHoldTheData) {
  EXPECT_THAT(labels_of(value_axis(0, 0.31, true)),
              ElementsAre("0%", "5%", "10%", "15%", "20%", "25%", "30%", "35%"));
  EXPECT_THAT(labels_of(value_axis(-0.7, 1.1, false)),
              ElementsAre("−1", "−0.5", "0", "0.5", "1", "1.5"));
}

TEST(ValueAxis, IgnoresARoundingErrorAboveCertainty) {
  EXPECT_EQ(labels_of(value_axis(0, 1 + 1e-15, true)).back(), "100%");
}

TEST(ValueAxis, KeepsTheDigitsOfTinyChances) {
  EXPECT_THAT(labels_of(value_axis(0, 3.5e-31, true)), testing::Contains("1e-29%"));
}

TEST(PositionAxis, LabelsOnlyWholeNumbersOfWholeData) {
  EXPECT_THAT(labels_of(position_axis(-0.6, 1.6, true, 100)), ElementsAre("0", "1"));
}

TEST(PositionAxis, UsesFewerTicksWhereLabelsWouldCollide) {
  EXPECT_EQ(position_axis(1, 20, true, 100).ticks.size(), 20U);
  EXPECT_THAT(labels_of(position_axis(1, 20, true, 20)), ElementsAre("5", "10", "15", "20"));
}

TEST(PositionAxis, HasAnExtentAndDistinctLabelsAtAnyScale) {
  for (const double low : {-1e300, -9e18, -3.0, 0.0, 1e-300, 1e15, 9e18}) {
    for (const double span : {0.0, 1e-310, 1e-9, 1.0, 7e5, 1e300}) {
      const Axis axis = position_axis(low, low + span, false, 100);
      std::vector<std::string> labels = labels_of(axis);
      EXPECT_LT(axis.low, axis.high) << low << " " << span;
      EXPECT_FALSE(labels.empty()) << low << " " << span;
      EXPECT_EQ(std::adjacent_find(labels.begin(), labels.end()), labels.end())
          << low << " " << span;
    }
  }
}

TEST(Thinning, KeepsTheEndsAndALoneSpike) {
  std::vector<Point> pixels(100'000);
  for (std::size_t i = 0; i < pixels.size(); ++i) pixels[i] = {static_cast<double>(i) / 1000, 5};
  pixels[54'321].y = 9;
  const std::vector<Point> thinned = thin_to_pixels(pixels);
  EXPECT_LE(thinned.size(), 2U * 100 + 2);
  EXPECT_EQ(thinned.front().x, pixels.front().x);
  EXPECT_EQ(thinned.back().x, pixels.back().x);
  EXPECT_TRUE(std::any_of(thinned.begin(), thinned.end(), [](Point p) { return p.y == 9; }));
}

TEST(Label, IsCutBetweenLettersAndOnlyWhenTooWide) {
  EXPECT_EQ(fit_text("кубики", text_width("кубики")), "кубики");
  EXPECT_EQ(fit_text("кубики", text_width("куби") + 1), "куб…");
}

TEST(Label, ReplacesWhatXmlCannotHold) {
  EXPECT_EQ(escape_xml("a\x01<\xFF\n&"), "a\uFFFD&lt;\uFFFD &amp;");
}

}  // namespace
}  // namespace sortes::report
