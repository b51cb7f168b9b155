#pragma once

#include <vector>

#include "dice/syntax/ast.hpp"
#include "dice/syntax/name_table.hpp"
#include "dice/syntax/token.hpp"

namespace sortes::dice {

/// Splits the quoted name of an output at each `[VARIABLE]`. Other brackets are plain text.
std::vector<NamePart> split_output_name(const Token& string, NameTable& variables);

}  // namespace sortes::dice
