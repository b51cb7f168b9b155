#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "dice/syntax/ast.hpp"
#include "dice/values/runtime.hpp"

namespace sortes::dice {

struct Builtin {
  /// As in `Program::signatures`.
  std::string_view signature;
  /// Arguments are coerced and expanded as for a user's function. A built-in that has a kernel for
  /// dice takes `kAny`, and so sees them whole.
  std::vector<ParameterType> parameters;
  Value (*apply)(std::span<const Value> arguments, Runtime& runtime);
  /// Like any call, it gives the empty die past the maximum function depth.
  bool bound_by_depth = true;
};

std::span<const Builtin> builtins();

// The built-ins that take a sequence as more than its sum, which merge/revealer.cpp must know.
constexpr std::string_view kCountSignature = "count ? in ?";
constexpr std::string_view kContainsSignature = "? contains ?";
constexpr std::string_view kReverseSignature = "reverse ?";
constexpr std::string_view kSortSignature = "sort ?";

}  // namespace sortes::dice
