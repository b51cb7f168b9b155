#pragma once

#include "api/json.hpp"
#include "base/budget.hpp"
#include "sortes/common.hpp"

// Conversions between the public types and the core's, none of which may reach a caller.

namespace sortes::library {

Budget budget_for(const Limits& limits);

Message message_of(const Diagnostic& diagnostic);

/// Throws the exception that is being handled again, as an Error. Call it inside `catch`.
[[noreturn]] void rethrow_as_error();

/// Sends a request to the core, and throws an Error if it fails.
api::Json ask(const char* command, api::Json fields, const Limits& limits);

}  // namespace sortes::library
