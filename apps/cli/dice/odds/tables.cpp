#include "cli/dice/odds/tables.hpp"

#include <fmt/core.h>

#include <cmath>
#include <utility>

#include "cli/io/csv.hpp"
#include "cli/io/table.hpp"

namespace sortes::cli {
namespace {

constexpr const char* kNoOutcomes = "No outcome can occur: this is the empty die.";

/// Two decimals, unless that would show a small figure as 0.00 or invent digits of a huge one.
std::string figure_text(double figure) {
  const double size = std::abs(figure);
  if (size >= 1e13) return fmt::format("{:.15g}", figure);
  if (size < 0.1 && size > 0) return fmt::format("{:.3g}", figure);
  // The double nearest to 13.825 is a hair below it, and would round down.
  return fmt::format("{:.2f}", std::nextafter(figure, 2 * figure));
}

std::string range_text(const OddsFigures& figures) {
  return fmt::format("{} to {}", figures.min, figures.max);
}

std::string draw_lone_summary(const OddsOutput& output, const Style& style) {
  std::string text = style.bold(printable(output.name)) + "\n";
  if (!output.reading.empty()) text += style.dim(printable(output.reading)) + "\n";
  if (const auto& figures = output.figures) {
    text += fmt::format(
        "Mean {}   Deviation {}   Median {}   Range {}\n", style.bold(figure_text(figures->mean)),
        style.bold(figure_text(figures->deviation)), style.bold(std::to_string(figures->median)),
        style.bold(range_text(*figures)));
  } else {
    text += fmt::format("{}\n", kNoOutcomes);
  }
  for (const std::string& caveat : caveats_of(output)) text += style.paint("33", caveat) + "\n";
  return text;
}

const char* csv_heading(View view) {
  if (view == View::kExactly) return "probability";
  return view == View::kAtLeast ? "at_least" : "at_most";
}

}  // namespace

std::string draw_summary(const std::vector<OddsOutput>& outputs, const Style& style) {
  if (outputs.size() == 1) return draw_lone_summary(outputs.front(), style);

  Table table({Align::kLeft, Align::kRight});
  table.add_heading({"Output", "Mean", "Deviation", "Median", "Range"});
  std::string notes;
  for (const OddsOutput& output : outputs) {
    const auto note = [&](std::string_view codes, const std::string& sentence) {
      notes += style.paint(codes, printable(output.name + ": " + sentence)) + "\n";
    };
    if (!output.reading.empty()) note("2", output.reading);
    if (const auto& figures = output.figures) {
      table.add({output.name, figure_text(figures->mean), figure_text(figures->deviation),
                 std::to_string(figures->median), range_text(*figures)});
    } else {
      table.add({output.name, "-", "-", "-", "-"});
      note("33", kNoOutcomes);
    }
    for (const std::string& caveat : caveats_of(output)) note("33", caveat);
  }
  return table.render(style) + (notes.empty() ? "" : "\n" + notes);
}

std::string draw_outcomes(std::vector<OddsOutput> outputs, const BarTableOptions& options,
                          const Style& style) {
  const bool lone = outputs.size() == 1;
  std::vector<BarColumn> columns;
  for (OddsOutput& output : outputs) {
    if (output.outcomes.empty()) continue;
    columns.push_back({lone ? view_title(options.view) : output.name, std::move(output.outcomes)});
  }
  BarTableOptions titled = options;
  if (!lone && options.view != View::kExactly) titled.value_heading = view_title(options.view);
  return draw_bar_table(columns, titled, style);
}

std::string summary_csv(const std::vector<OddsOutput>& outputs) {
  std::string text = csv_line({"output", "mean", "sd", "median", "min", "max", "exact"});
  for (const OddsOutput& output : outputs) {
    const char* exact = output.error_bound ? "false" : "true";
    if (const auto& figures = output.figures) {
      text += csv_line({output.name, fmt::format("{}", figures->mean),
                        fmt::format("{}", figures->deviation), std::to_string(figures->median),
                        std::to_string(figures->min), std::to_string(figures->max), exact});
    } else {
      text += csv_line({output.name, "", "", "", "", "", exact});
    }
  }
  return text;
}

std::string outcomes_csv(const std::vector<OddsOutput>& outputs, View view, bool fractions) {
  const auto line = [&](std::vector<std::string> cells) {
    if (!fractions) cells.pop_back();
    return csv_line(cells);
  };
  std::string text = line({"output", "value", csv_heading(view), "fraction"});
  for (const OddsOutput& output : outputs) {
    for (const Outcome& outcome : output.outcomes) {
      text += line({output.name, std::to_string(outcome.value), decimal_text(outcome.shown),
                    outcome.shown.fraction});
    }
  }
  return text;
}

}  // namespace sortes::cli
