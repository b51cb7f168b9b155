#include "cli/draws/round_file.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <filesystem>
#include <nlohmann/json.hpp>

#include "cli/draws/drawing.hpp"
#include "cli/draws/results.hpp"
#include "cli/io/files.hpp"
#include "draw/limits.hpp"

namespace sortes::cli {
namespace {

namespace fs = std::filesystem;

/// Keeps other runs from reading a round between this run's reading and writing it. The lock is on
/// the folder, because the file itself is replaced, and a lock file would be left lying about.
class FolderLock {
 public:
  explicit FolderLock(const std::string& path) {
    std::error_code ignored;
    const fs::path folder =
        fs::weakly_canonical(fs::absolute(path, ignored), ignored).parent_path();
    descriptor_ = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor_ < 0 || flock(descriptor_, LOCK_EX) != 0) {
      const int error = errno;
      close(descriptor_);
      throw bad_input("write_failed",
                      tr("Cannot keep a round in %1: %2.", path, std::strerror(error)));
    }
  }
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock() { close(descriptor_); }

 private:
  int descriptor_ = -1;
};

std::string chosen_command(const Arguments& arguments) {
  for (const std::string action : {"undo", "reset", "status"}) {
    if (arguments.has("--" + action)) return "round." + action;
  }
  return "round.pick";
}

/// Reads, changes and writes the round. Nothing is shown until it is safely saved.
Json update_round(const std::string& command, Json request, const Arguments& arguments,
                  Session& session) {
  const std::string path = arguments.text("--round");
  const FolderLock lock(path);
  std::error_code unknown;
  if (fs::exists(path, unknown) || unknown) request["round"] = read_file(path);
  Json reply;
  try {
    reply = ask_for_draw(command, std::move(request), arguments, session);
  } catch (const Diagnostic& fault) {
    if (fault.code() != "damaged_round") throw;
    throw bad_input(fault.code(),
                    tr("%1 is damaged, or is not a round file. It has been left as it is.", path))
        .hint(tr("Restore it from a copy, or delete it to start again."));
  }
  if (reply.contains("receipt")) save_draw(reply, arguments, session);
  if (command != "round.status") write_file(path, api::write_json(reply["round"], true) + "\n");
  return reply;
}

Text progress(const Json& reply) {
  const std::int64_t number = reply["number"];
  if (reply["complete"]) {
    return tr(
        "Round %1 is complete: everyone present has had a turn. The next pick starts a new round.",
        number);
  }
  return tr("Round %1: %2 still %{2:waits|wait} for a turn.", number, reply["waiting"].size());
}

void print_status(const std::string& command, Json reply, const draw::Names& names,
                  const Session& session) {
  const Text standing = progress(reply);
  const auto waiting = reply["waiting"].get<draw::Group>();
  if (session.wants_json()) {
    reply.erase("round");
    reply["waiting"] = draw::select(names, waiting);
    return session.print_json(reply);
  }
  if (reply.contains("undone")) {
    const std::string undone =
        draw::join_some(reply["undone"].get<draw::Names>(), draw::kNamesInMessage);
    session.print("Took back " + (undone.empty() ? "the reset" : printable(undone)) + ".\n");
  }
  session.print(standing.render() + "\n");
  if (command == "round.status") print_names(names, waiting, session);
}

}  // namespace

int run_round(Json request, const Arguments& arguments, Session& session) {
  if (arguments.text("--round") == "-") {
    throw bad_input("bad_argument", tr("--round needs a file, to remember the turns in."));
  }
  refuse_together(arguments, "--round", {"--replace", "--weight", "--commit"});
  refuse_together(arguments, "--undo", {"--reset", "--status"});
  refuse_together(arguments, "--reset", {"--status"});
  for (const char* action : {"--undo", "--reset", "--status"}) {
    refuse_together(arguments, action, {"--count", "--seed", "--receipt", "--csv"});
  }
  const std::string command = chosen_command(arguments);
  const auto names = request["names"].get<draw::Names>();
  Json reply = update_round(command, std::move(request), arguments, session);
  if (command != "round.pick") {
    print_status(command, std::move(reply), names, session);
    return 0;
  }
  if (reply["new_round"]) session.note("Everyone present has had a turn, so a new round starts.");
  print_draw(reply, arguments, session);
  session.note(progress(reply).render());
  return 0;
}

}  // namespace sortes::cli
