#include "cli/lockers/strategy_grid.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <utility>
#include <vector>

namespace sortes::cli::lockers {
namespace {

constexpr std::size_t kLabelWidth = 9;
constexpr std::string_view kDivider = " |";

/// For each list of tokens seen before one move, the box that each player opens.
using Columns = std::map<std::vector<int>, std::map<int, int>>;

/// Lines of equal width: a title, a line for each token seen, and a line for each player.
using Panel = std::vector<std::string>;

class Grid {
 public:
  explicit Grid(const Json& table) {
    int largest = 0;
    for (const Json& entry : table) {
      const std::vector<int> seen = entry.at("seen");
      const int player = entry.at("player");
      const int box = entry.at("open");
      moves_.resize(std::max(moves_.size(), seen.size() + 1));
      moves_[seen.size()][seen][player] = box;
      players_ = std::max(players_, player);
      largest = std::max({largest, box, seen.empty() ? 0 : seen.back()});
    }
    cell_width_ = std::to_string(largest).size() + 1;
  }

  /// Each is no wider than `width`, if a single column is.
  std::vector<Panel> panels(std::size_t width) const {
    std::vector<Panel> panels;
    for (std::size_t move = 0; move < moves_.size(); ++move) {
      Panel panel(moves_.size() + players_);
      for (const auto& [seen, boxes] : moves_[move]) {
        if (!panel.back().empty() && panel.back().size() + cell_width_ > width) {
          panels.push_back(titled(std::exchange(panel, Panel(panel.size())), move));
        }
        add_column(panel, seen, boxes);
      }
      panels.push_back(titled(std::move(panel), move));
    }
    return panels;
  }

  Panel labels() const {
    Panel labels = {""};
    while (labels.size() < moves_.size()) labels.emplace_back(labels.size() == 1 ? "seen" : "then");
    for (int player = 1; player <= players_; ++player) {
      labels.push_back(fmt::format("player {}", player));
    }
    for (std::string& label : labels) label.resize(kLabelWidth, ' ');
    return labels;
  }

  std::string render(Panel block, const Style& style) const {
    std::string text;
    for (std::size_t index = 0; index < block.size(); ++index) {
      std::string& line = block[index];
      line.erase(line.find_last_not_of(' ') + 1);
      text += (index < moves_.size() ? style.bold(line) : line) + "\n";
    }
    return text;
  }

 private:
  void add_column(Panel& panel, const std::vector<int>& seen,
                  const std::map<int, int>& boxes) const {
    const auto add = [&](std::size_t line, const std::string& cell) {
      panel[line] += fmt::format("{:>{}}", cell, cell_width_);
    };
    for (std::size_t index = 0; index + 1 < moves_.size(); ++index) {
      add(index + 1, index < seen.size() ? std::to_string(seen[index]) : "");
    }
    for (int player = 1; player <= players_; ++player) {
      const auto box = boxes.find(player);
      add(moves_.size() + player - 1, box == boxes.end() ? "." : std::to_string(box->second));
    }
  }

  static Panel titled(Panel panel, std::size_t move) {
    panel.front() = fmt::format(" move {}", move + 1);
    const std::size_t width = std::max(panel.front().size(), panel.back().size());
    for (std::string& line : panel) line.resize(width, ' ');
    return panel;
  }

  std::vector<Columns> moves_;
  int players_ = 0;
  std::size_t cell_width_ = 0;
};

}  // namespace

std::string draw_strategy(const Json& table, const Style& style) {
  const Grid grid(table);
  const std::size_t margin = kLabelWidth + kDivider.size();
  std::string text;
  Panel block = grid.labels();
  for (const Panel& panel : grid.panels(std::max(style.columns, margin) - margin)) {
    const std::size_t used = block.front().size();
    if (used > kLabelWidth && used + kDivider.size() + panel.front().size() > style.columns) {
      text += grid.render(std::exchange(block, grid.labels()), style) + "\n";
    }
    for (std::size_t line = 0; line < block.size(); ++line) {
      block[line].append(kDivider).append(panel[line]);
    }
  }
  return text + grid.render(std::move(block), style);
}

}  // namespace sortes::cli::lockers
