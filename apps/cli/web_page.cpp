#include "cli/web_page.hpp"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <filesystem>

#include "base/diagnostic.hpp"

namespace sortes::cli {

std::string find_web_page() {
  namespace fs = std::filesystem;
  // From the program's own place, so that an unpacked tarball works wherever it is put.
  const fs::path folder = fs::read_symlink("/proc/self/exe").parent_path();
  const fs::path installed = (folder / SORTES_DATA / "index.html").lexically_normal();
  const fs::path in_build_tree = folder / "web" / "index.html";
  for (const fs::path& page : {installed, in_build_tree}) {
    if (access(page.c_str(), R_OK) == 0) return page;
  }
  throw bad_input("no_page", tr("The web page is not installed at %1.", installed.string()))
      .hint(tr("The packages include it. In a checkout, \"./run web\" builds and serves it."));
}

void open_in_browser(const std::string& path) {
  std::string opener = "xdg-open";
  std::string file = path;
  const std::array<char*, 3> words = {opener.data(), file.data(), nullptr};

  // Browsers chatter, and standard output is for results.
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, STDERR_FILENO, STDOUT_FILENO);
  pid_t child = 0;
  const int fault = posix_spawnp(&child, words[0], &actions, nullptr, words.data(), environ);
  posix_spawn_file_actions_destroy(&actions);

  int status = 0;
  if (fault == 0 && waitpid(child, &status, 0) == child && status == 0) return;
  throw bad_input("no_browser", fault == 0 ? tr("%1 could not open a browser.", opener)
                                           : tr("There is no %1 here to open a browser.", opener))
      .hint(tr("Open this file in a browser: %1", path));
}

}  // namespace sortes::cli
