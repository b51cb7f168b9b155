#include "api/handlers.hpp"

namespace sortes::api {

std::vector<Handler> locker_handlers() { return {}; }

}  // namespace sortes::api
