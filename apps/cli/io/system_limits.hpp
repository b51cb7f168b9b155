#pragma once

namespace sortes::cli {

/// Makes the system's own limits, on memory and on the size of a file, end the run with a message
/// and an exit status instead of a crash. Call it once, at the start.
void end_cleanly_at_system_limits(bool as_json);

}  // namespace sortes::cli
