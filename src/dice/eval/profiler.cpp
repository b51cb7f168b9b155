#include "dice/eval/profiler.hpp"

#include <algorithm>

namespace sortes::dice {

void Profiler::settle() {
  const double now = clock_->elapsed_seconds();
  if (charged_ != nullptr) of(*charged_).seconds += now - since_;
  since_ = now;
}

void Profiler::absorb(const Profiler& other) {
  for (std::size_t i = 0; i < functions_.size(); ++i) {
    const FunctionProfile& theirs = other.functions_[i];
    functions_[i].calls += theirs.calls;
    functions_[i].remembered += theirs.remembered;
    functions_[i].runs += theirs.runs;
    functions_[i].method = std::max(functions_[i].method, theirs.method);
    if (!theirs.advice.empty()) functions_[i].advice = theirs.advice;
  }
}

std::vector<FunctionProfile> Profiler::finish(std::string_view source) && {
  std::vector<FunctionProfile> called;
  for (const FunctionCode& function : code_.functions) {
    FunctionProfile& profile = of(function);
    if (profile.calls == 0) continue;
    profile.signature = code_.program->signatures[function.signature];
    if (clock_ != nullptr) profile.line = locate(source, function.span).line;
    called.push_back(std::move(profile));
  }
  return called;
}

}  // namespace sortes::dice
