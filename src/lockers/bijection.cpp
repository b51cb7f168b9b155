#include "lockers/bijection.hpp"

namespace sortes::lockers {

std::vector<std::vector<int>> cycles_of(const Layout& layout) {
  std::vector<std::vector<int>> cycles;
  std::vector<bool> seen(layout.size());
  for (int least = 0; least < static_cast<int>(layout.size()); ++least) {
    if (seen[least]) continue;
    std::vector<int>& cycle = cycles.emplace_back();
    for (int token = layout[least]; !seen[token]; token = layout[token]) {
      seen[token] = true;
      cycle.push_back(token);
    }
  }
  return cycles;
}

Record record_of(const Layout& layout) {
  Record record;
  for (const std::vector<int>& cycle : cycles_of(layout)) {
    record.insert(record.end(), cycle.begin(), cycle.end());
  }
  return record;
}

void read_as_cycles(const Record& record, Layout& layout) {
  constexpr int kEmpty = -1;
  layout.assign(record.size(), kEmpty);
  int least = 0;
  int box = least;
  for (const int token : record) {
    layout[box] = token;
    box = token;
    if (token == least) {
      while (least < static_cast<int>(layout.size()) && layout[least] != kEmpty) ++least;
      box = least;
    }
  }
}

}  // namespace sortes::lockers
