#include "api/handlers.hpp"

namespace sortes::api {

std::vector<Handler> dice_handlers() { return {}; }

}  // namespace sortes::api
