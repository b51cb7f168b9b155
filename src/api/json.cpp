#include "api/json.hpp"

#include <nlohmann/json.hpp>

#include "exact/percent.hpp"

namespace sortes::api {
namespace {

constexpr std::int64_t kLargestSafeInteger = (std::int64_t{1} << 53) - 1;
// Copying and printing JSON recurse, and nothing that we read nests more than a few levels.
constexpr int kMaxJsonNesting = 100;

void add_place(Json& json, const Place& place) {
  json["line"] = place.line;
  if (place.column != 0) json["column"] = place.column;
  if (place.length != 0) json["length"] = place.length;
  if (!place.line_text.empty()) json["line_text"] = place.line_text;
}

bool nested_deeper_than(const Json& json, int levels) {
  if (!json.is_structured()) return false;
  return levels == 0 || std::any_of(json.begin(), json.end(), [&](const Json& item) {
           return nested_deeper_than(item, levels - 1);
         });
}

}  // namespace

Json chance_json(const Fraction& chance) {
  return {
      {"p", chance.to_double()}, {"fraction", chance.to_string()}, {"percent", percent(chance)}};
}

Json integer_json(std::int64_t value) {
  if (value < -kLargestSafeInteger || value > kLargestSafeInteger) return std::to_string(value);
  return value;
}

Json diagnostic_json(const Diagnostic& diagnostic, const Language& language) {
  const Diagnostic::Details& details = diagnostic.details();
  Json json = {{"code", details.code},
               {"status", static_cast<int>(details.failure)},
               {"message", details.message.render(language)}};
  if (!details.hint.empty()) json["hint"] = details.hint.render(language);
  if (details.place) add_place(json, *details.place);
  for (const TracedCall& call : details.trace) {
    json["trace"].push_back(
        {{"function", call.function}, {"line", call.place.line}, {"column", call.place.column}});
  }
  return json;
}

Json parse_json(std::string_view text) {
  Json json;
  try {
    json = Json::parse(text);
  } catch (const Json::parse_error& error) {
    const std::size_t offset = error.byte == 0 ? 0 : error.byte - 1;
    throw bad_input("bad_json", tr("This is not valid JSON."))
        .hint(tr("It may have been cut short or edited. Use the file as it was saved."))
        .at({offset, offset})
        .locate_in(text);
  } catch (const Json::out_of_range&) {
    throw bad_input("bad_json", tr("A number in this JSON is too large to read."));
  }
  if (nested_deeper_than(json, kMaxJsonNesting)) {
    throw bad_input("bad_json",
                    tr("This JSON is nested more than %1 levels deep.", kMaxJsonNesting));
  }
  return json;
}

std::string write_json(const Json& json, bool indented) {
  return json.dump(indented ? 2 : -1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace sortes::api
