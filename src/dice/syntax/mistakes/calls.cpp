#include <algorithm>
#include <array>
#include <vector>

#include "dice/syntax/lexer.hpp"
#include "dice/syntax/mistakes/foreign_functions.hpp"
#include "dice/syntax/mistakes/rules.hpp"
#include "dice/syntax/name_table.hpp"

namespace sortes::dice {
namespace {

// One call of each built-in. Of those that share a first word, the commonest is first.
constexpr auto kExamples = std::to_array<std::string_view>({
    "[highest 3 of 4d6]",
    "[highest of d8 and d6]",
    "[highest 2 of 2d8 and d6]",
    "[lowest 1 of 2d20]",
    "[lowest of d8 and d6]",
    "[lowest 2 of 2d8 and d6]",
    "[middle 1 of 3d20]",
    "[count {5, 6} in 4d6]",
    "[explode d6]",
    "[absolute d6 - d6]",
    "[maximum of 2d6]",
    "[sort {2, 1, 3}]",
    "[reverse {1, 2, 3}]",
});

/// The signature of a call, taking each run of values for one argument.
std::string shape_of_call(std::string_view call) {
  std::string shape;
  int depth = 0;
  for (const Token& token : tokenize(call)) {
    depth += token.depth_change();
    if (depth == 0 || token.span.begin == 0) continue;
    if (depth == 1 && token.is(TokenKind::kWord)) {
      extend_signature(shape, token.text);
    } else if (!shape.ends_with(kArgumentMark)) {
      extend_signature(shape, kArgumentMark);
    }
  }
  return shape;
}

/// Whether the text defines a function whose name begins with this word.
bool is_defined(std::span<const Token> tokens, std::string_view word) {
  for (std::size_t i = 0; i + 2 < tokens.size(); ++i) {
    if (tokens[i].is("function") && tokens[i + 2].is(word)) return true;
  }
  return false;
}

}  // namespace

Explanation explain_call(const Site& site) {
  const std::string word = lower_case(site.word());
  const int first = site.word_start();
  const bool in_place_of_value =
      site.expects(Expected::kValue) || first < 0 || site.at(first).starts_line;
  const auto* example =
      std::find_if(kExamples.begin(), kExamples.end(),
                   [&](std::string_view call) { return call.starts_with('[' + word + ' '); });
  const bool defined = is_defined(site.tokens(), word);
  if (!in_place_of_value) return std::nullopt;
  if (example == kExamples.end() && !defined) {
    const std::optional<Text> advice = advice_for_foreign_function(word);
    if (!advice) return std::nullopt;
    return mistake("unknown_word", site.word_span(),
                   tr("There is no function \"%1\".", site.text(site.word_span())), *advice);
  }

  const int last = std::max(site.phrase_end(first), site.word_stop() - 1);
  const std::string call =
      '[' + word + (site.at(site.word_stop()).attached || last < site.word_stop() ? "" : " ") +
      site.text({site.word_span().end, site.at(last).span.end}) + ']';
  const bool built_in = std::any_of(
      kExamples.begin(), kExamples.end(),
      [&](std::string_view other) { return shape_of_call(other) == shape_of_call(call); });
  const Text message = tr("A function is called in square brackets.");
  if (!built_in && !defined) {
    return mistake("call_brackets", site.word_span(), message,
                   tr("This one is written like this: %1", *example));
  }
  const bool wrapped =
      site.expects(Expected::kValue) && site.at(first - 1).opens() && site.at(last + 1).closes();
  const Span replaced = wrapped ? site.span(first - 1, last + 1) : site.span(first, last);
  return mistake("call_brackets", site.span(first, last), message,
                 tr("Write it as: %1", site.fix(replaced, call)));
}

}  // namespace sortes::dice
