#include "cli/dice/chance.hpp"

#include <fmt/core.h>

#include <cmath>
#include <nlohmann/json.hpp>

namespace sortes::cli {

ShownChance read_chance(const api::Json& chance) {
  return {chance.at("p").get<double>(), chance.value("percent", ""), chance.value("fraction", "")};
}

std::string decimal_text(const ShownChance& chance) {
  const std::size_t mark = chance.percent.find('e');
  if (std::isnormal(chance.p) || mark == std::string::npos || chance.percent.starts_with('<')) {
    return fmt::format("{}", chance.p);
  }
  return fmt::format("{}e{}", chance.percent.substr(0, mark),
                     std::stoll(chance.percent.substr(mark + 1)) - 2);
}

}  // namespace sortes::cli
