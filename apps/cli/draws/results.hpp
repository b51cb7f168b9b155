#pragma once

#include <string>

#include "cli/session.hpp"
#include "draw/people.hpp"

namespace sortes::cli {

/// One name a line, in that order.
void print_names(const draw::Names& names, const draw::Group& order, const Session& session);

/// The result in a draw's reply, for people or as CSV.
void print_result(const Json& reply, const Session& session);
void print_result_as_csv(const Json& reply, const Session& session);

}  // namespace sortes::cli
