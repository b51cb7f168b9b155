#include <nlohmann/json.hpp>

#include "api/respond.hpp"
#include "cli/command.hpp"
#include "cli/io/files.hpp"

namespace sortes::cli {
namespace {

int run_request(const Arguments& arguments, Session& session) {
  const std::string reply = api::respond(read_file(arguments.text("file", "-")), session.host());
  session.print(reply + "\n");
  if (!reply.starts_with("{\"error\":")) return 0;
  return api::parse_json(reply)["error"]["status"].get<int>();
}

}  // namespace

std::vector<Command> tool_commands() {
  return {{
      .name = "request",
      .summary = "Answer one JSON request, as the web page makes them",
      .examples = {{R"(echo '{"command": "odds", "program": "3d6"}' | sortes request)",
                    "ask from a script"}},
      .options = {{"file", "FILE", "The request (default: standard input)"}},
      .run = run_request,
  }};
}

}  // namespace sortes::cli
