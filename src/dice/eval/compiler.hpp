#pragma once

#include "dice/eval/code.hpp"

namespace sortes::dice {

Code compile(const Program& program);

}  // namespace sortes::dice
