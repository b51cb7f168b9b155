#include "draw/lists/vocabulary.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>
#include <vector>

#include "draw/lists/clean.hpp"

namespace sortes::draw {
namespace {

using namespace std::string_view_literals;

/// No heading or label has more words, so longer cells need not be read to the end.
constexpr std::size_t kMostWords = 8;

constexpr std::array kPersonWords = {
    "student"sv,  "students"sv,  "pupil"sv,       "pupils"sv,       "learner"sv, "learners"sv,
    "attendee"sv, "attendees"sv, "participant"sv, "participants"sv, "member"sv,  "members"sv,
    "player"sv,   "players"sv,   "entrant"sv,     "child"sv,        "ученик"sv,  "ученики"sv,
    "учащийся"sv, "учащиеся"sv,  "обучающийся"sv, "обучающиеся"sv,  "студент"sv, "студенты"sv,
    "участник"sv, "участники"sv, "слушатель"sv,   "игрок"sv,        "ребенок"sv};

/// Words that add nothing to a heading. "Parent" and "родителя" are not among them, on purpose.
constexpr std::array kFillerWords = {
    "s"sv,         "of"sv,       "the"sv,          "and"sv,         "legal"sv,    "your"sv,
    "ваше"sv,      "ваша"sv,     "ваши"sv,         "ученика"sv,     "ученицы"sv,  "учеников"sv,
    "учащегося"sv, "учащихся"sv, "обучающегося"sv, "обучающихся"sv, "студента"sv, "участника"sv,
    "слушателя"sv, "игрока"sv,   "ребенка"sv,      "при"sv,         "наличии"sv,  "полностью"sv};

/// Headings with their spaces and punctuation removed.
constexpr std::array<std::pair<std::string_view, Heading>, 42> kHeadings = {{
    {"fullname", Heading::kFullName},
    {"displayname", Heading::kFullName},
    {"nameoriginalname", Heading::kFullName},
    {"namesurname", Heading::kFullName},
    {"surnamename", Heading::kFullName},
    {"lastfirst", Heading::kFullName},
    {"firstlast", Heading::kFullName},
    {"firstlastname", Heading::kFullName},
    {"namelastfirst", Heading::kFullName},
    {"lastnamefirstname", Heading::kFullName},
    {"firstnamelastname", Heading::kFullName},
    {"firstnamesurname", Heading::kFullName},
    {"surnameforename", Heading::kFullName},
    {"фио", Heading::kFullName},
    {"фи", Heading::kFullName},
    {"фамилияимя", Heading::kFullName},
    {"фамилияиимя", Heading::kFullName},
    {"имяфамилия", Heading::kFullName},
    {"имяифамилия", Heading::kFullName},
    {"фамилияио", Heading::kFullName},
    {"фамилияимяотчество", Heading::kFullName},
    {"фамилияимяиотчество", Heading::kFullName},
    {"полноеимя", Heading::kFullName},
    {"name", Heading::kName},
    {"names", Heading::kName},
    {"имена", Heading::kName},
    {"список", Heading::kPerson},
    {"списоккласса", Heading::kPerson},
    {"lastname", Heading::kSurname},
    {"surname", Heading::kSurname},
    {"familyname", Heading::kSurname},
    {"фамилия", Heading::kSurname},
    {"firstname", Heading::kGivenName},
    {"firstnames", Heading::kGivenName},
    {"givenname", Heading::kGivenName},
    {"givennames", Heading::kGivenName},
    {"forename", Heading::kGivenName},
    {"имя", Heading::kGivenName},
    {"middlename", Heading::kMiddleName},
    {"отчество", Heading::kMiddleName},
    {"last", Heading::kBareLast},
    {"first", Heading::kBareFirst},
}};

constexpr std::array kTotalWords = {"total"sv, "totals"sv, "subtotal"sv,
                                    "итого"sv, "итог"sv,   "всего"sv};

/// What may follow one of those, besides figures and the words above.
constexpr std::array kCountedWords = {"people"sv, "count"sv,  "человек"sv, "человека"sv,
                                      "чел"sv,    "по"sv,     "в"sv,       "классу"sv,
                                      "классе"sv, "списку"sv, "списке"sv,  "группе"sv};

constexpr std::array kServiceLabels = {"date"sv,
                                       "due date"sv,
                                       "points"sv,
                                       "points possible"sv,
                                       "max points"sv,
                                       "test student"sv,
                                       "student test"sv,
                                       "average"sv,
                                       "class average"sv,
                                       "overall average"sv,
                                       "grand total"sv,
                                       "дата"sv,
                                       "баллы"sv,
                                       "средний балл"sv,
                                       "среднее"sv,
                                       "максимальный балл"sv,
                                       "тестовый студент"sv,
                                       "студент тестовый"sv};

constexpr std::array kTitleOpenings = {"# "sv,           "sep="sv,     "class list"sv,
                                       "class roster"sv, "list of "sv, "список "sv};

constexpr std::array kClassWords = {"class"sv,  "year"sv,   "grade"sv,   "form"sv,
                                    "period"sv, "group"sv,  "section"sv, "класс"sv,
                                    "класса"sv, "группа"sv, "курс"sv};

constexpr std::array kOtherRoles = {"teacher"sv,  "instructor"sv, "tutor"sv,         "assistant"sv,
                                    "ta"sv,       "parent"sv,     "observer"sv,      "guest"sv,
                                    "staff"sv,    "учитель"sv,    "преподаватель"sv, "ассистент"sv,
                                    "родитель"sv, "гость"sv};

template <std::size_t Size>
bool among(const std::array<std::string_view, Size>& words, std::string_view word) {
  return std::find(words.begin(), words.end(), word) != words.end();
}

/// Every name is tested for every label, and its first few bytes nearly always rule them all out.
template <std::size_t Size>
bool may_open_with(const std::array<std::string_view, Size>& labels, std::string_view cell) {
  constexpr std::size_t kOpeningBytes = 4;
  const std::string opening = first_folded_word(cell.substr(0, kOpeningBytes));
  return std::any_of(labels.begin(), labels.end(),
                     [&](std::string_view label) { return label.starts_with(opening); });
}

bool is_figure(std::string_view word) { return !has_letter(word); }

}  // namespace

Heading heading_of(std::string_view cell) {
  std::string key;
  std::size_t persons = 0;
  for (const std::string& word : folded_words(cell, kMostWords)) {
    if (among(kPersonWords, word)) {
      ++persons;
    } else if (!among(kFillerWords, word)) {
      key += word;
    }
  }
  if (key.empty()) {
    // "Student S" is a name, though both of its words may occur in headings.
    const bool alone = persons == 1 && folded_words(cell, 2).size() == 1;
    return alone ? Heading::kPerson : Heading::kNone;
  }
  for (const auto& [spelling, heading] : kHeadings) {
    if (key == spelling) return heading;
  }
  return Heading::kNone;
}

bool is_name_suffix(std::string_view cell) {
  return among(std::array{"jr"sv, "sr"sv, "ii"sv, "iii"sv, "iv"sv}, first_folded_word(cell));
}

bool is_role_heading(std::string_view cell) {
  return among(std::array{"role"sv, "роль"sv}, fold(cell));
}

bool is_organiser(std::string_view cell) {
  return among(std::array{"organizer"sv, "organiser"sv, "организатор"sv}, fold(cell));
}

bool is_other_role(std::string_view cell) {
  return among(kOtherRoles, fold(cell)) || is_organiser(cell);
}

bool is_total(std::string_view cell, bool in_table) {
  if (!may_open_with(kTotalWords, cell) || !among(kTotalWords, first_folded_word(cell)))
    return false;
  const std::vector<std::string> words = folded_words(cell, kMostWords);
  const bool only_counts = std::all_of(words.begin() + 1, words.end(), [](const std::string& word) {
    return is_figure(word) || among(kCountedWords, word) || among(kPersonWords, word) ||
           among(kFillerWords, word);
  });
  return only_counts && (in_table || words.size() > 1);
}

bool is_list_title(std::string_view line) {
  const std::string folded = fold(line);
  const auto opens = [&](std::string_view opening) { return folded.starts_with(opening); };
  return std::any_of(kTitleOpenings.begin(), kTitleOpenings.end(), opens);
}

bool names_a_class(std::string_view line) {
  if (line.find_first_of("0123456789") == std::string_view::npos) return false;
  const std::vector<std::string> words = folded_words(line, kMostWords);
  return std::any_of(words.begin(), words.end(),
                     [](const std::string& word) { return among(kClassWords, word); });
}

bool is_service_label(std::string_view cell) {
  if (!may_open_with(kServiceLabels, cell)) return false;
  std::string label;
  for (const std::string& word : folded_words(cell, kMostWords)) {
    if (!is_figure(word)) label += label.empty() ? word : " " + word;
  }
  return among(kServiceLabels, label);
}

}  // namespace sortes::draw
