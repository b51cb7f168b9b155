#pragma once

#include <string>
#include <string_view>

#include "api/json.hpp"
#include "base/budget.hpp"

namespace sortes::api {

/// Answers one request (see docs/api/README.md). Throws a Diagnostic if it cannot.
Json answer(const Json& request, const Host& host = {});

/// The same from text to text. It does not throw: a failure is the reply `{"error": ...}`.
std::string respond(std::string_view request, const Host& host = {});

/// The system has refused memory that the budget would have allowed.
Diagnostic machine_out_of_memory();

/// Describes the exception that is being handled, whatever its type. Call it inside `catch`.
Diagnostic current_failure();

}  // namespace sortes::api
