// The locker simulation as it is usually written: std::shuffle, std::mt19937, and a walk for every
// player. Usage: lockers_textbook GAMES [stop], where "stop" ends a game at the first failure.

#include <algorithm>
#include <cstdint>
#include <iostream>
#include <numeric>
#include <random>
#include <string>
#include <vector>

namespace {

constexpr int kBoxes = 100;
constexpr int kTries = 50;

bool finds_token(const std::vector<int>& layout, int player) {
  int box = player;
  for (int attempt = 0; attempt < kTries; ++attempt) {
    if (layout[box] == player) return true;
    box = layout[box];
  }
  return false;
}

}  // namespace

int main(int count, char** words) {
  if (count < 2) return 2;
  const std::int64_t games = std::stoll(words[1]);
  const bool stop_at_failure = count > 2;
  std::mt19937 generator(1);
  std::vector<int> layout(kBoxes);
  std::iota(layout.begin(), layout.end(), 0);
  std::int64_t wins = 0;
  for (std::int64_t game = 0; game < games; ++game) {
    std::shuffle(layout.begin(), layout.end(), generator);
    int successes = 0;
    for (int player = 0; player < kBoxes; ++player) {
      if (finds_token(layout, player)) {
        ++successes;
      } else if (stop_at_failure) {
        break;
      }
    }
    wins += successes == kBoxes ? 1 : 0;
  }
  std::cout << wins << '\n';
}
