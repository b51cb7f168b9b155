#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"

// The options that several locker commands share, and the request fields that they become.

namespace sortes::cli::lockers {

/// Where the sizes come from when they are not typed.
enum class Sizes { kClassic, kRequired, kFromFile };

/// -n, -m and -k, followed by `others`.
std::vector<Option> with_size_options(Sizes sizes, const std::vector<Option>& others);
Option at_least_option();
Option blank_option();
Option strategy_option();
Option encoding_option();
Option seed_option();
Option threads_option();

/// A request with a field for each shared or whole-number option that was typed.
Json request_from(const Arguments& arguments);

/// For work that the classic size is far too large for: a refusal says so if -n was left out.
Json ask_about_few_boxes(Session& session, std::string_view command, const Json& request);

/// Copies a list of numbers, such as --layout, if it was typed.
void add_list(Json& request, const Arguments& arguments, const std::string& option);

}  // namespace sortes::cli::lockers
