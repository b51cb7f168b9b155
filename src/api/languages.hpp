#pragma once

#include <string_view>

#include "base/text.hpp"

namespace sortes::api {

/// The language with this code, "en" or "ru". Throws a Diagnostic for any other.
const Language& find_language(std::string_view code);

}  // namespace sortes::api
