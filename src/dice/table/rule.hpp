#pragma once

#include <cstdint>

#include "base/source.hpp"
#include "dice/syntax/operators.hpp"

namespace sortes::dice {

/// A table modifier with its number worked out.
struct Rule {
  Span span;
  ModifierKind kind = ModifierKind::kKeepHighest;
  FaceTest test = FaceTest::kEqual;
  /// The count, threshold or bound; 1 where the modifier has none.
  std::int64_t number = 1;
};

}  // namespace sortes::dice
