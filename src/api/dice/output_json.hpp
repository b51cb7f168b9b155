#pragma once

#include "api/request.hpp"
#include "base/budget.hpp"
#include "exact/distribution.hpp"

namespace sortes::api {

/// An output of `odds`, but for its name, in as much detail as the request asks for.
Json distribution_json(const Distribution& distribution, const Request& request, Budget& budget);

}  // namespace sortes::api
