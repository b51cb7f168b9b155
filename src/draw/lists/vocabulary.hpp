#pragma once

#include <cstdint>
#include <string_view>

// The English and Russian words by which school systems mark up a class list.
namespace sortes::draw {

enum class Heading : std::uint8_t {
  kNone,
  kFullName,    ///< "Full name", "Ф.И.О. учащегося"
  kName,        ///< "Name": the whole name, unless a surname stands beside it
  kPerson,      ///< "Student": the name, unless a better column says so
  kSurname,     ///< "Last name", "Фамилия"
  kGivenName,   ///< "First name", "Имя"
  kMiddleName,  ///< "Middle name", "Отчество"
  kBareLast,    ///< "Last": a surname only if "First" stands beside it
  kBareFirst,
};

Heading heading_of(std::string_view cell);

/// "Jr.", as in "Marrowby, Jr., Desmond".
bool is_name_suffix(std::string_view cell);

/// "Role", in a meeting's attendance report.
bool is_role_heading(std::string_view cell);
bool is_organiser(std::string_view cell);

/// "Teacher", which shows that a "Student" next to it is a role too, and no heading.
bool is_other_role(std::string_view cell);

/// "Total: 4", "Итого учащихся 25". The word alone may be an option on a wheel, so it counts only
/// `in_table`.
bool is_total(std::string_view cell, bool in_table);

/// The first line of a plain list, where it says that it is one: "Class list 7B", "# Year 7".
bool is_list_title(std::string_view line);

/// A digit, and a word for a class: "Year 7 Maths", "7Б класс".
bool names_a_class(std::string_view line);

/// A row that a gradebook adds among the pupils: "Points Possible", "Student, Test".
bool is_service_label(std::string_view cell);

}  // namespace sortes::draw
