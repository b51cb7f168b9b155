#include "cli/draws/results.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "cli/io/csv.hpp"
#include "cli/io/table.hpp"

namespace sortes::cli {
namespace {

/// Names are written in blocks of about this size.
constexpr std::size_t kBlockBytes = 1 << 16;

/// A shuffled list is read from all over memory, so names are fetched this far ahead.
constexpr std::size_t kFetchAhead = 16;

std::string team_title(std::size_t index) { return "Team " + std::to_string(index + 1); }

std::size_t team_width(const Json& teams, std::size_t index) {
  std::size_t width = team_title(index).size();
  for (const Json& name : teams[index])
    width = std::max(width, display_width(printable(text_of(name))));
  return width;
}

/// Teams `first` to `end`, side by side. The first is the largest.
std::string draw_teams(const Json& teams, std::size_t first, std::size_t end, const Style& style) {
  Table table({Align::kLeft});
  std::vector<std::string> titles;
  for (std::size_t index = first; index < end; ++index) titles.push_back(team_title(index));
  table.add_heading(titles);
  for (std::size_t seat = 0; seat < teams[first].size(); ++seat) {
    std::vector<Cell> row;
    for (std::size_t index = first; index < end && seat < teams[index].size(); ++index) {
      row.emplace_back(text_of(teams[index][seat]));
    }
    table.add(std::move(row));
  }
  return table.render(style);
}

void print_teams(const Json& teams, const Session& session) {
  for (std::size_t first = 0, end = 0; first < teams.size(); first = end) {
    std::size_t width = team_width(teams, end++);
    while (end < teams.size() &&
           (width += kColumnGap + team_width(teams, end)) <= session.style().columns)
      ++end;
    session.print((first == 0 ? "" : "\n") + draw_teams(teams, first, end, session.style()));
  }
}

}  // namespace

void print_names(const draw::Names& names, const draw::Group& order, const Session& session) {
  // Reading has cleaned these names, so they are printable as they are.
  std::string block;
  for (std::size_t index = 0; index < order.size(); ++index) {
    if (index + 2 * kFetchAhead < order.size()) {
      __builtin_prefetch(&names[order[index + 2 * kFetchAhead]]);
      __builtin_prefetch(names[order[index + kFetchAhead]].data());
    }
    block.append(names[order[index]]).push_back('\n');
    if (block.size() >= kBlockBytes || index + 1 == order.size()) {
      session.print(block);
      block.clear();
    }
  }
}

void print_result(const Json& reply, const Session& session) {
  const Json& result = reply["receipt"]["result"];
  if (result.front().is_array()) return print_teams(result, session);
  for (const Json& line : reply.contains("shown") ? reply["shown"] : result) {
    session.print(printable(text_of(line)) + "\n");
  }
}

void print_result_as_csv(const Json& reply, const Session& session) {
  const Json& receipt = reply["receipt"];
  const Json& result = receipt["result"];
  if (!result.front().is_array()) {
    session.print(csv_line({receipt["request"].contains("names") ? "name" : "number"}));
    for (const Json& item : result) session.print(csv_line({text_of(item)}));
    return;
  }
  session.print(csv_line({"team", "name"}));
  for (std::size_t index = 0; index < result.size(); ++index) {
    for (const Json& name : result[index])
      session.print(csv_line({std::to_string(index + 1), text_of(name)}));
  }
}

}  // namespace sortes::cli
