// The operators and table modifiers of the language, shared by the tree and by what runs it.
#pragma once

#include <cstdint>

namespace sortes::dice {

enum class UnaryOperator : std::uint8_t {
  kDie,     // dX
  kPlus,    // +X
  kNegate,  // -X
  kNot,     // !X
  kLength,  // #X
};

enum class BinaryOperator : std::uint8_t {
  kDice,      // NdX
  kPosition,  // P@X
  kPower,
  kMultiply,
  kDivide,
  kAdd,
  kSubtract,
  kEqual,
  kNotEqual,
  kLess,
  kLessOrEqual,
  kGreater,
  kGreaterOrEqual,
  kAnd,
  kOr,
};

constexpr bool is_comparison(BinaryOperator op) {
  return op >= BinaryOperator::kEqual && op <= BinaryOperator::kGreaterOrEqual;
}

enum class ModifierKind : std::uint8_t {
  kKeepHighest,       // khN, kN
  kKeepLowest,        // klN
  kDropHighest,       // dhN
  kDropLowest,        // dlN
  kExplode,           // !
  kExplodeOn,         // x>=N
  kCompound,          // !!
  kPenetrate,         // !p
  kRerollOnce,        // ro<=N
  kRerollAlways,      // rr<=N
  kCountSuccesses,    // cs>=N
  kSubtractFailures,  // df<=N
  kMinimum,           // minN
  kMaximum,           // maxN
};

/// The comparison in a modifier such as `cs>=5`.
enum class FaceTest : std::uint8_t { kEqual, kLess, kLessOrEqual, kGreater, kGreaterOrEqual };

constexpr bool keeps_or_drops(ModifierKind kind) {
  return kind == ModifierKind::kKeepHighest || kind == ModifierKind::kKeepLowest ||
         kind == ModifierKind::kDropHighest || kind == ModifierKind::kDropLowest;
}

/// Whether the modifier makes extra rolls that are dice of their own.
constexpr bool adds_dice(ModifierKind kind) {
  return kind == ModifierKind::kExplode || kind == ModifierKind::kExplodeOn;
}

constexpr bool explodes(ModifierKind kind) {
  return adds_dice(kind) || kind == ModifierKind::kCompound || kind == ModifierKind::kPenetrate;
}

constexpr bool rerolls(ModifierKind kind) {
  return kind == ModifierKind::kRerollOnce || kind == ModifierKind::kRerollAlways;
}

constexpr bool counts(ModifierKind kind) {
  return kind == ModifierKind::kCountSuccesses || kind == ModifierKind::kSubtractFailures;
}

constexpr bool clamps(ModifierKind kind) {
  return kind == ModifierKind::kMinimum || kind == ModifierKind::kMaximum;
}

constexpr bool has_test(ModifierKind kind) {
  return kind == ModifierKind::kExplodeOn || rerolls(kind) || counts(kind);
}

}  // namespace sortes::dice
