#include "cli/conflicts.hpp"

#include <filesystem>

#include "base/diagnostic.hpp"

namespace sortes::cli {
namespace {

bool same_file(const std::string& one, const std::string& other) {
  namespace fs = std::filesystem;
  std::error_code ignored;
  const auto resolved = [&](const std::string& path) {
    return fs::weakly_canonical(fs::absolute(path, ignored), ignored);
  };
  return one != "-" && other != "-" && !resolved(one).empty() && resolved(one) == resolved(other);
}

}  // namespace

void allow_only_one(const Arguments& arguments, std::initializer_list<const char*> options) {
  const char* given = nullptr;
  for (const char* option : options) {
    if (!arguments.has(option)) continue;
    if (given != nullptr) {
      throw bad_input("bad_argument", tr("%1 and %2 do not go together.", given, option))
          .hint(tr("Leave one of them out."));
    }
    given = option;
  }
}

void refuse_overwriting(const Arguments& arguments, const char* output,
                        std::initializer_list<const char*> inputs) {
  for (const char* input : inputs) {
    for (const std::string& path : arguments.texts(input)) {
      if (arguments.has(output) && same_file(arguments.text(output), path)) {
        throw bad_input("bad_argument",
                        tr("%1 would overwrite %2, which this command reads.", output, path))
            .hint(tr("Give it a file of its own."));
      }
    }
  }
}

}  // namespace sortes::cli
