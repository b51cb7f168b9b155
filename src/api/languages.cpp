#include "api/languages.hpp"

#include <map>
#include <nlohmann/json.hpp>

#include "api/json.hpp"

namespace sortes::api {
namespace {

using Catalogue = std::map<std::string, std::string, std::less<>>;

Catalogue load_russian() {
  Catalogue catalogue;
  for (const char* area : {
#include "russian_catalogues.inc"
       }) {
    const Json entries = Json::parse(area);
    for (const auto& entry : entries.items()) catalogue[entry.key()] = entry.value();
  }
  return catalogue;
}

std::string_view translate_to_russian(std::string_view english) {
  static const Catalogue catalogue = load_russian();
  const auto found = catalogue.find(english);
  return found == catalogue.end() ? english : std::string_view(found->second);
}

/// The forms of 1, 2 and 5: имя, имени, имён.
std::size_t russian_plural_form(std::string_view digits) {
  if (digits.empty() || (digits.size() > 1 && digits[digits.size() - 2] == '1')) return 2;
  if (digits.back() == '1') return 0;
  return digits.back() >= '2' && digits.back() <= '4' ? 1 : 2;
}

const Language kRussian{translate_to_russian, russian_plural_form};

}  // namespace

const Language& find_language(std::string_view code) {
  if (code == "en") return kEnglish;
  if (code == "ru") return kRussian;
  throw bad_input("bad_request", tr("There is no language \"%1\"; use \"en\" or \"ru\".", code));
}

}  // namespace sortes::api
