#pragma once

#include <string>
#include <vector>

// A chart of named series, drawn as one standalone SVG document.

namespace sortes::report {

struct Point {
  double x = 0;
  double y = 0;
};

struct Series {
  std::string name;
  std::vector<Point> points;  // Finite, in ascending order of x.
};

enum class ChartKind {
  kAuto,  // Bars for one short or sparse series, or for a handful of x; lines otherwise.
  kLine,
  kBar,
};

/// All text is shown as given, so the caller translates it. Empty text takes no room.
struct Chart {
  std::string title;
  std::string x_label;
  std::string y_label;
  std::string note;  // Lines of small print under the chart.
  ChartKind kind = ChartKind::kAuto;
  bool y_is_chance = true;  // Label 0.25 as 25%.
  std::vector<Series> series;
};

/// The document has no scripts, fonts or links, and its size does not grow with a series' length.
std::string render_svg(const Chart& chart);

}  // namespace sortes::report
