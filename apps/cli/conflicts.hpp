#pragma once

#include <initializer_list>

#include "cli/arguments.hpp"

namespace sortes::cli {

/// Throws a Diagnostic if more than one of these options was given.
void allow_only_one(const Arguments& arguments, std::initializer_list<const char*> options);

/// Throws a Diagnostic if the option `output` names a file that one of `inputs` names too.
void refuse_overwriting(const Arguments& arguments, const char* output,
                        std::initializer_list<const char*> inputs);

}  // namespace sortes::cli
