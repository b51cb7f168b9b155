#pragma once

#include <string>

namespace sortes::cli {

/// The path of the web page that came with this program. Throws a Diagnostic if there is none.
std::string find_web_page();

/// Hands a file to the desktop's browser. Throws a Diagnostic if that fails.
void open_in_browser(const std::string& path);

}  // namespace sortes::cli
