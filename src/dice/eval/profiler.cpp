#include "dice/eval/profiler.hpp"

namespace sortes::dice {

void Profiler::settle() {
  const double now = clock_->elapsed_seconds();
  if (charged_ != nullptr) of(*charged_).seconds += now - since_;
  since_ = now;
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
