#include "api/handlers.hpp"

namespace sortes::api {

std::vector<Handler> check_handlers() { return {}; }

}  // namespace sortes::api
