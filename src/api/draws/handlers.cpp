#include "api/handlers.hpp"

namespace sortes::api {

std::vector<Handler> draw_handlers() { return {}; }

}  // namespace sortes::api
