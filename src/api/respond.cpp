#include "api/respond.hpp"

#include <algorithm>
#include <new>
#include <nlohmann/json.hpp>

#include "api/handlers.hpp"
#include "api/languages.hpp"

namespace sortes::api {
namespace {

Handler find_handler(const std::string& command) {
  for (const auto area :
       {dice_handlers, check_handlers, report_handlers, draw_handlers, locker_handlers}) {
    for (const Handler& handler : area()) {
      if (handler.command == command) return handler;
    }
  }
  throw bad_input("unknown_command", tr("There is no command \"%1\".", command));
}

BudgetLimits read_limits(const Request& request, const Handler& handler) {
  BudgetLimits limits;
  limits.seconds = request.number("timeout", handler.default_timeout_seconds);
  const std::int64_t memory =
      request.integer("max_memory", static_cast<std::int64_t>(limits.memory_bytes));
  const std::int64_t steps = request.integer("max_steps", 0);
  if (limits.seconds < 0 || memory < 0 || steps < 0) {
    throw bad_input("bad_request", tr("A limit cannot be negative."));
  }
  limits.memory_bytes = memory;
  limits.steps = steps;
  return limits;
}

const Language& language_of(const Request& request) {
  return find_language(request.text("language", "en"));
}

}  // namespace

Json answer(const Json& request, const Host& host) {
  const Request fields(request);
  const Handler handler = find_handler(fields.text("command"));
  Budget budget(read_limits(fields, handler), host);
  Context context{budget, language_of(fields)};
  return handler.answer(fields, context);
}

std::string respond(std::string_view request, const Host& host) {
  const Language* language = &kEnglish;
  try {
    const Json json = parse_json(request);
    language = &language_of(Request(json));
    return write_json(answer(json, host));
  } catch (const std::exception&) {
    return write_json({{"error", diagnostic_json(current_failure(), *language)}});
  }
}

Diagnostic machine_out_of_memory() {
  return over_limit("memory_limit", tr("The machine has run out of memory."))
      .hint(tr("Ask a smaller question."));
}

Diagnostic current_failure() {
  try {
    throw;
  } catch (const Diagnostic& diagnostic) {
    return diagnostic;
  } catch (const std::bad_alloc&) {
    return machine_out_of_memory();
  } catch (const std::exception& error) {
    return bad_input("internal_error", tr("This is a fault in sortes: %1", error.what()))
        .hint(tr("Please report it, with the input that caused it."));
  }
}

}  // namespace sortes::api
