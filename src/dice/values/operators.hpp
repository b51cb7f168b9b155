#pragma once

#include "dice/syntax/operators.hpp"
#include "dice/values/runtime.hpp"

namespace sortes::dice {

Value apply(UnaryOperator op, const Value& operand, Runtime& runtime);
Value apply(BinaryOperator op, const Value& left, const Value& right, Runtime& runtime);

}  // namespace sortes::dice
