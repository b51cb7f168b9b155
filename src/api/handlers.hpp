#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "api/request.hpp"
#include "base/budget.hpp"

namespace sortes::api {

/// Long enough for any question that someone would wait for without asking to.
constexpr double kDefaultTimeoutSeconds = 60;

/// What every handler has besides its request.
struct Context {
  Budget& budget;
  const Language& language;

  std::string say(const Text& text) const { return text.render(language); }
};

struct Handler {
  std::string_view command;
  /// Returns the reply, or throws a Diagnostic.
  Json (*answer)(const Request&, Context&);
  /// Applies when the request has no `timeout`. Zero means none.
  double default_timeout_seconds = kDefaultTimeoutSeconds;
};

std::vector<Handler> dice_handlers();
std::vector<Handler> check_handlers();
std::vector<Handler> report_handlers();
std::vector<Handler> draw_handlers();
std::vector<Handler> locker_handlers();

}  // namespace sortes::api
