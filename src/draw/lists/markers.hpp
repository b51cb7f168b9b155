#pragma once

#include <string>
#include <string_view>
#include <vector>

// What word processors and chats put round the entries of a pasted list.
namespace sortes::draw {

/// A clean line without its bullet or its number: "1.", "2)", "(3)", "4 -".
std::string_view without_marker(std::string_view line);

/// Removes bare numbers ("1 Ada", "2 Bruno"), but only if they count every name from 1, because
/// one name may well begin with a number.
void remove_running_numbers(std::vector<std::string>& names);

/// A dash that stands for "none", a rule of dashes, a code fence, or a spreadsheet's "#REF!".
bool is_decoration(std::string_view cell);

}  // namespace sortes::draw
