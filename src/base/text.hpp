#pragma once

#include <concepts>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace sortes {

/// How one language words the core's sentences.
struct Language {
  /// This language's template for an English one.
  std::string_view (*translate)(std::string_view english);
  /// Which form in `%{1:name|names}` suits a number, given in decimal digits.
  std::size_t (*plural_form)(std::string_view digits);
};

extern const Language kEnglish;

/// A sentence that is put into a language only when it is shown. Make one with `tr`.
class Text {
 public:
  Text() = default;
  Text(const char* pattern, std::vector<Text> arguments);

  /// Text that is the same in every language, such as a name or a piece of a program.
  static Text verbatim(std::string text);

  bool empty() const { return pattern_ == nullptr && verbatim_.empty(); }
  std::string render(const Language& language = kEnglish) const;

 private:
  const char* pattern_ = nullptr;
  std::vector<Text> arguments_;
  std::string verbatim_;
};

inline Text as_text(Text text) { return text; }
inline Text as_text(std::string_view text) { return Text::verbatim(std::string(text)); }
Text as_text(std::integral auto number) { return Text::verbatim(std::to_string(number)); }

/// A sentence from a template, which must be a string literal so that the tests can find it.
/// `%1` to `%9` stand for the arguments (strings, integers or other sentences), and
/// `%{1:name|names}` for the plural form that suits argument 1. Any other `%` is itself.
template <class... Arguments>
Text tr(const char* pattern, const Arguments&... arguments) {
  return Text(pattern, {as_text(arguments)...});
}

}  // namespace sortes
