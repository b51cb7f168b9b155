// Statements that are well formed but in the wrong place, or absent.
#pragma once

#include <string_view>

#include "base/diagnostic.hpp"
#include "dice/syntax/ast.hpp"
#include "dice/syntax/token.hpp"

namespace sortes::dice {

/// `result` outside a function, or `output`, `set` or `function` inside one.
Diagnostic misplaced_statement(const Token& keyword);
Diagnostic statement_after_result(Span statement);
Diagnostic no_output(std::string_view source, const Program& program);

}  // namespace sortes::dice
