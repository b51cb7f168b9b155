// The Revealer's side that faces instructions: how little of a roll each of them needs to see.

#include "dice/merge/revealer.hpp"

#include <algorithm>

#include "dice/values/coercion.hpp"
#include "dice/values/scalar.hpp"

namespace sortes::dice {
namespace {

using Next = Revealer::Next;

bool is_hidden_roll(const Value& value) { return value.is_hidden_roll(); }
Next compute_if(bool revealed) { return revealed ? Next::kCompute : Next::kWait; }

}  // namespace

Next Revealer::finish(bool found) {
  if (!found) return Next::kWait;
  registers_.stack.pop_back();
  registers_.stack.back() = take_total();
  return Next::kDone;
}

Next Revealer::prepare(const Instruction& step, Address pc) {
  if (step.op == Op::kBinary) {
    const std::span<Value> both = registers_.top(2);
    return both[0].is_hidden_roll() || both[1].is_hidden_roll() ? prepare_binary(step.binary, pc)
                                                                : Next::kCompute;
  }
  if (step.op == Op::kCall && functions_.defined(step.index) != nullptr) {
    return prepare_call(*functions_.defined(step.index), pc);
  }
  const std::span<Value> operands = registers_.top(step.operands);
  if (step.op == Op::kLoopOver || std::none_of(operands.begin(), operands.end(), is_hidden_roll)) {
    return Next::kCompute;
  }

  if (step.op == Op::kCall) return prepare_builtin(*functions_.builtin(step.index), pc);
  if (step.op == Op::kUnary && step.unary != UnaryOperator::kDie) {
    if (step.unary == UnaryOperator::kLength) operands[0] = length(operands[0]);
    if (step.unary == UnaryOperator::kLength || step.unary == UnaryOperator::kPlus)
      return Next::kDone;
    return compute_if(reveal_sum(operands[0], pc, 0));
  }
  for (std::uint32_t i = 0; i < step.operands; ++i) {
    if (!reveal(operands[i], pc, i)) return Next::kWait;
  }
  return Next::kCompute;
}

Next Revealer::prepare_binary(BinaryOperator op, Address pc) {
  Value& left = registers_.top(2)[0];
  Value& right = registers_.top(2)[1];
  if (op == BinaryOperator::kPosition) {
    if (left.is_hidden_roll() && !reveal(left, pc, 0)) return Next::kWait;
    if (!right.is_hidden_roll() || left.is_dice()) return Next::kCompute;
    begin(pc, 1);
    return finish(sum_positions(right, left));
  }
  if (op == BinaryOperator::kDice)
    return compute_if(reveal_sum(left, pc, 0) && reveal(right, pc, 1));
  if (!is_comparison(op) || left.is_dice() || right.is_dice()) {
    return compute_if(reveal_sum(left, pc, 0) && reveal_sum(right, pc, 1));
  }
  if (!left.is_number() && !right.is_number())
    return compute_if(reveal(left, pc, 0) && reveal(right, pc, 1));
  begin(pc, 0);
  return finish(left.is_number() ? count_comparing(right, op, left.number(), true)
                                 : count_comparing(left, op, right.number(), false));
}

Next Revealer::prepare_builtin(const Builtin& builtin, Address pc) {
  const std::span<Value> arguments = registers_.top(builtin.parameters.size());
  if (builtin.signature == kSortSignature || builtin.signature == kReverseSignature) {
    arguments[0] =
        builtin.signature == kSortSignature ? sorted(arguments[0]) : reversed(arguments[0]);
    return Next::kDone;
  }

  const bool counts = builtin.signature == kCountSignature;
  if (counts || builtin.signature == kContainsSignature) {
    Value& wanted = arguments[counts ? 0 : 1];
    Value& among = arguments[counts ? 1 : 0];
    if (!(counts ? reveal(wanted, pc, 0) : reveal_sum(wanted, pc, 0))) return Next::kWait;
    if (wanted.is_dice() || !among.is_hidden_roll()) return compute_if(reveal(among, pc, 1));
    begin(pc, 1);
    if (counts && wanted.is_sequence()) return finish(count_among(among, wanted.sequence()));
    const std::int64_t number = to_number(wanted, budget_);
    const bool found = count_among(among, {&number, 1});
    if (found && !counts) scan.total = std::min<std::int64_t>(scan.total, 1);
    return finish(found);
  }

  // Every other built-in takes a sequence as its sum.
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    if (!reveal_sum(arguments[i], pc, static_cast<std::int64_t>(i))) return Next::kWait;
  }
  return Next::kCompute;
}

Next Revealer::prepare_call(const FunctionCode& function, Address pc) {
  const std::span<Value> arguments = registers_.top(function.types.size());
  std::int64_t stage = 0;
  bool expands = false;
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const ParameterType type = function.types[i];
    const bool summed = type == ParameterType::kNumber || type == ParameterType::kDice;
    if (summed && !reveal_sum(arguments[i], pc, stage)) return Next::kWait;
    expands |= arguments[i].is_dice() &&
               (type == ParameterType::kNumber || type == ParameterType::kSequence);
    ++stage;
  }

  const Variables& reads = functions_.reads(function);
  const bool sees_roll = std::any_of(arguments.begin(), arguments.end(), is_hidden_roll) ||
                         std::any_of(reads.begin(), reads.end(), [&](VariableId variable) {
                           return registers_.variables[variable].is_hidden_roll();
                         });
  if (sees_roll && !expands) return Next::kEnter;

  // This call runs on its own, and may be remembered, so it must see nothing that is hidden.
  for (Value& argument : arguments) {
    if (!reveal(argument, pc, stage++)) return Next::kWait;
  }
  for (const VariableId variable : reads) {
    if (!reveal(registers_.variables[variable], pc, stage++)) return Next::kWait;
  }
  return Next::kCompute;
}

}  // namespace sortes::dice
