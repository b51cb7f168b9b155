#pragma once

#include <string>
#include <string_view>

namespace sortes {
inline namespace v1 {

/// Answers one JSON request, as `sortes request` does: the way to all that has no function of its
/// own. It throws no Error: a failure is the reply `{"error": ...}`.
std::string request(std::string_view json);

}  // namespace v1
}  // namespace sortes
