#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "cli/session.hpp"

// Pieces of locker replies, worded for people.

namespace sortes::cli::lockers {

/// A count, with commas between the thousands.
std::string grouped(const Json& count);
/// "1 box", "2 boxes".
std::string counted(const Json& count, std::string_view one, std::string_view many);
std::string joined(const Json& numbers, std::string_view separator);

/// "6 boxes, 6 players, 3 tries each", with the variant, in bold and followed by an empty line.
std::string heading(const Json& reply, const Style& style);
/// "41.67%", followed by "(5/12)" if that is short enough to mean something.
std::string chance_text(const Json& chance);
/// "(2 5 1) (3) (6 4)"
std::string cycles_text(const Json& cycles);
/// "cycle-following", for a reply's `strategy`.
std::string strategy_text(const Json& reply);

/// Prints the reply as JSON if that was asked for, and otherwise as `describe` words it.
void print_reply(Session& session, const Json& reply,
                 std::string (*describe)(const Json& reply, const Style& style));

}  // namespace sortes::cli::lockers
