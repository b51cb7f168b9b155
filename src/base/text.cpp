#include "base/text.hpp"

#include <utility>

namespace sortes {
namespace {

/// The form at `index` among "one|few|many", or the last one.
std::string_view choose_form(std::string_view forms, std::size_t index) {
  for (; index > 0 && forms.find('|') != std::string_view::npos; --index) {
    forms.remove_prefix(forms.find('|') + 1);
  }
  return forms.substr(0, forms.find('|'));
}

}  // namespace

const Language kEnglish{
    [](std::string_view english) { return english; },
    [](std::string_view digits) -> std::size_t { return digits == "1" ? 0 : 1; },
};

Text::Text(const char* pattern, std::vector<Text> arguments)
    : pattern_(pattern), arguments_(std::move(arguments)) {}

Text Text::verbatim(std::string text) {
  Text result;
  result.verbatim_ = std::move(text);
  return result;
}

std::string Text::render(const Language& language) const {
  if (pattern_ == nullptr) return verbatim_;

  std::string_view rest = language.translate(pattern_);
  const auto argument_at = [&](std::size_t offset) -> const Text* {
    if (offset >= rest.size()) return nullptr;
    const auto index = static_cast<std::size_t>(rest[offset] - '1');
    return index < arguments_.size() ? &arguments_[index] : nullptr;
  };

  std::string result;
  while (!rest.empty()) {
    if (rest.starts_with('%') && argument_at(1) != nullptr) {
      result += argument_at(1)->render(language);
      rest.remove_prefix(2);
    } else if (rest.starts_with("%{") && argument_at(2) != nullptr) {
      const std::size_t first_form = rest.find(':') + 1;
      const std::size_t close = rest.find('}');
      result += choose_form(rest.substr(first_form, close - first_form),
                            language.plural_form(argument_at(2)->render(language)));
      rest.remove_prefix(close + 1);
    } else {
      result += rest.front();
      rest.remove_prefix(1);
    }
  }
  return result;
}

}  // namespace sortes
