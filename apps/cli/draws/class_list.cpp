#include "cli/draws/class_list.hpp"

#include "cli/io/files.hpp"
#include "cli/io/reading/decode.hpp"
#include "cli/io/reading/separated.hpp"
#include "cli/io/reading/workbook.hpp"
#include "draw/limits.hpp"
#include "draw/lists/lines.hpp"
#include "draw/lists/titles.hpp"

namespace sortes::cli {

ClassList::ClassList(const Arguments& arguments, const Session& session) {
  const std::string path = arguments.text("file");
  file_ = path == "-" ? "standard input" : path;
  read_table(path, arguments);
  Budget budget({}, session.host());
  roster_ = draw::read_roster(table_, arguments.text("--column"), budget);
  if (const std::vector<draw::ColumnLabel>& choices = roster_.layout.choices; !choices.empty()) {
    throw bad_input("column_in_doubt", tr("It is unclear which column of %1 holds the names: %2.",
                                          file_, draw::describe(choices)))
        .hint(tr("Choose one with --column %1, or join two with --column %1+%2.",
                 choices[0].column + 1, choices[1].column + 1));
  }
  if (roster_.names.empty()) {
    throw bad_input("no_names", tr("There are no names in %1.", source()))
        .hint(tr("Put one name on each line, or give a table with a column headed Name."));
  }
}

void ClassList::read_table(const std::string& path, const Arguments& arguments) {
  std::string bytes = read_file(path, draw::kMaxListBytes);
  if (is_workbook(bytes)) {
    Sheet sheet = read_first_sheet(bytes, file_);
    table_ = std::move(sheet.table);
    if (sheet.has_siblings) remark_ = "its first sheet, " + sheet.name;
    return;
  }
  const DecodedText decoded = decode_text(std::move(bytes), arguments.text("--encoding"), file_);
  remark_ = decoded.detected;
  const std::optional<char> separator =
      draw::find_separator(decoded.text, arguments.text("--column"));
  table_ = separator ? read_separated(decoded.text, *separator, file_)
                     : draw::table_of_lines(decoded.text);
}

std::string ClassList::source() const {
  return remark_.empty() ? file_ : file_ + " (" + remark_ + ")";
}

void ClassList::announce(const Session& session) const {
  const Text read = tr("Read %1 %{1:name|names} from %2", roster_.names.size(), source());
  session.note(roster_.skipped_count == 0
                   ? read.render() + "."
                   : tr("%1, and skipped %2 %{2:row|rows}.", read, roster_.skipped_count).render());
  if (draw::first_name_may_be_title(table_, roster_)) {
    session.note(
        tr("The first is “%1”. If that is a title, end it with a colon.", roster_.names.front())
            .render());
  }
}

std::vector<std::string> ClassList::column(const std::string& heading) const {
  return draw::column_values(table_, roster_, draw::find_column(table_, roster_.layout, heading));
}

std::vector<Option> with_list_options(std::vector<Option> options) {
  options.insert(
      options.begin(),
      positional("file", "FILE", "The list: text, CSV, TSV or .xlsx; - is standard input"));
  options.push_back(
      {"--column", "NAME", "The column of names: a heading, a number, or several joined by +"});
  options.push_back(
      {"--encoding", "NAME", "The file's encoding, such as cp1251 (default: detected)"});
  return options;
}

}  // namespace sortes::cli
