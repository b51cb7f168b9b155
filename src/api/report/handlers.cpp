#include "api/handlers.hpp"

namespace sortes::api {

std::vector<Handler> report_handlers() { return {}; }

}  // namespace sortes::api
