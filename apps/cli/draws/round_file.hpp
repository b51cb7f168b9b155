#pragma once

#include "cli/command.hpp"

namespace sortes::cli {

/// `pick --round FILE`, with `--undo`, `--reset` and `--status`. The request has the names.
int run_round(Json request, const Arguments& arguments, Session& session);

}  // namespace sortes::cli
