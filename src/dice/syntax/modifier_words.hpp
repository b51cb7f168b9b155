#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "dice/syntax/operators.hpp"

namespace sortes::dice {

struct ModifierWord {
  std::string_view word;
  ModifierKind kind;
};

/// The modifiers that are spelt with letters. Where one begins another, the longer comes first.
inline constexpr auto kModifierWords = std::to_array<ModifierWord>({
    {"kh", ModifierKind::kKeepHighest},
    {"kl", ModifierKind::kKeepLowest},
    {"k", ModifierKind::kKeepHighest},
    {"dh", ModifierKind::kDropHighest},
    {"dl", ModifierKind::kDropLowest},
    {"x", ModifierKind::kExplodeOn},
    {"ro", ModifierKind::kRerollOnce},
    {"rr", ModifierKind::kRerollAlways},
    {"cs", ModifierKind::kCountSuccesses},
    {"df", ModifierKind::kSubtractFailures},
    {"min", ModifierKind::kMinimum},
    {"max", ModifierKind::kMaximum},
});

constexpr std::optional<ModifierKind> modifier_named(std::string_view word) {
  for (const ModifierWord& entry : kModifierWords) {
    if (entry.word == word) return entry.kind;
  }
  return std::nullopt;
}

}  // namespace sortes::dice
