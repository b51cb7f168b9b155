#include "dice/merge/layout.hpp"

#include <set>

namespace sortes::dice {

Layout find_layout(const Code& code, Functions& functions, const FunctionCode& function,
                   std::span<const Control> control, Address pc) {
  Layout layout;
  const FunctionCode* current = &function;
  // Any other variable still has the value that it had before the merged call.
  std::set<VariableId> set_by_run(function.locals.begin(), function.locals.end());
  std::set<VariableId> live;
  const auto add_live_at = [&](Address address) {
    const Variables more = functions.live_at(*current, address);
    live.insert(more.begin(), more.end());
  };

  for (const Control& level : control) {
    const Instruction& step = code.instructions[level.start];
    if (step.op != Op::kCall) continue;
    add_live_at(level.start + 1);
    current = functions.defined(step.index);
    std::size_t slot = level.stack_base + step.operands;
    for (const VariableId local : current->locals) {
      // What the caller needs of it is now safe on the stack.
      const bool needed = live.erase(local) != 0;
      if (!set_by_run.insert(local).second && !needed) layout.dead_slots.push_back(slot);
      ++slot;
    }
  }
  add_live_at(pc);
  for (const VariableId variable : live) {
    if (set_by_run.contains(variable)) layout.variables.push_back(variable);
  }
  return layout;
}

}  // namespace sortes::dice
