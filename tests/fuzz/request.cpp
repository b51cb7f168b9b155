// Answers any bytes as a JSON request, which is how the page and scripts reach the core.
#include <nlohmann/json.hpp>

#include "api/respond.hpp"
#include "tests/fuzz/support/fuzzer.hpp"

namespace sortes::fuzz {

void try_input(std::string_view input) {
  try {
    api::Json request = api::parse_json(input);
    if (request.is_object()) {
      request["max_steps"] = 200'000;
      request["max_memory"] = 16 << 20;
      request["threads"] = 1;
    }
    api::write_json(api::answer(request));
  } catch (const Diagnostic& fault) {
    require(fault.code() != "internal_error", fault.what());
  }
}

}  // namespace sortes::fuzz
