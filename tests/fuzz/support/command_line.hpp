#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sortes::fuzz {

/// Draws are seeded, so that an input always does the same.
inline const std::string kSeed(64, '7');

/// The path of a file in a folder that goes away when the fuzzer ends.
std::string scratch_file(const std::string& name);
/// Writes such a file, and gives its path.
std::string save(const std::string& name, std::string_view bytes);

/// Runs a command of the program in this process, and gives its exit status. Lets through any
/// exception that users would see as `internal_error`.
int run(const std::vector<std::string>& words);

}  // namespace sortes::fuzz
