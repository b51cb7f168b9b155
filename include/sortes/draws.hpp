#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sortes/common.hpp"

namespace sortes {
inline namespace v1 {

/// In UTF-8.
using Names = std::vector<std::string>;

struct DrawOptions {
  /// 64 hex digits that replay a draw. Without it, the system gives a fresh seed.
  std::optional<std::string> seed = std::nullopt;
  Limits limits = {};
};

template <class Result>
struct Draw {
  Result result;
  std::string seed;
  /// A JSON document that `verify`, the command line and the web page all accept.
  std::string receipt;
};

/// `count` of the names, none twice, in the order drawn.
Draw<Names> pick(const Names& names, std::int64_t count = 1, const DrawOptions& options = {});

/// All the names, in a fair order.
Draw<Names> shuffle(const Names& names, const DrawOptions& options = {});

/// `count` teams whose sizes differ by at most one.
Draw<std::vector<Names>> teams(const Names& names, std::int64_t count,
                               const DrawOptions& options = {});

struct Verification {
  bool valid = false;
  /// A sentence for each way in which the replay disagrees with the receipt.
  std::vector<std::string> differences;
};

/// Replays a receipt of any kind of draw. Text that is no receipt at all is an Error.
Verification verify(std::string_view receipt, const Limits& limits = {});

}  // namespace v1
}  // namespace sortes
