#include "api/draws/names.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "api/draws/fields.hpp"
#include "api/draws/handlers.hpp"
#include "draw/lists/lines.hpp"

namespace sortes::api::draws {
namespace {

draw::Table table_of_rows(const Json& rows) {
  draw::Table table;
  for (const Json& row : require_list(rows, "rows")) {
    for (const Json& cell : require_list(row, "rows")) table.add_cell(read_cell(cell, "rows"));
    table.end_row();
  }
  return table;
}

Json column_json(const draw::ColumnLabel& column) {
  return {{"column", std::to_string(column.column + 1)}, {"label", column.label}};
}

Json other_columns(const draw::Table& table, const draw::Roster& roster, Budget& budget) {
  const std::vector<std::size_t>& taken = roster.layout.name_columns;
  Json columns = Json::array();
  for (const draw::ColumnLabel& column : draw::list_columns(table, roster.layout)) {
    if (std::find(taken.begin(), taken.end(), column.column) != taken.end()) continue;
    budget.spend(roster.names.size());
    columns.push_back(column_json(column));
    columns.back()["values"] = draw::column_values(table, roster, column.column);
  }
  return columns;
}

Json read_table(const draw::Table& table, std::string_view column, Context& context) {
  const draw::Roster roster = draw::read_roster(table, column, context.budget);
  Json reply;
  for (const draw::ColumnLabel& choice : roster.layout.choices) {
    reply["choices"].push_back(column_json(choice));
  }
  if (!reply.is_null()) return reply;
  reply = roster_json(roster, context.language);
  reply["columns"] = other_columns(table, roster, context.budget);
  return reply;
}

}  // namespace

Json roster_json(const draw::Roster& roster, const Language& language) {
  Json skipped = Json::array();
  for (const draw::SkippedRow& row : roster.skipped) {
    skipped.push_back({{"row", row.row + 1},
                       {"text", row.text},
                       {"reason", draw::code_of(row.reason)},
                       {"message", draw::describe(row.reason).render(language)}});
  }
  Json duplicates = Json::array();
  for (const draw::Duplicate& duplicate : draw::find_duplicates(roster.names)) {
    duplicates.push_back({{"name", duplicate.name}, {"count", duplicate.count}});
  }
  return {{"names", roster.names},
          {"skipped", std::move(skipped)},
          {"skipped_count", roster.skipped_count},
          {"duplicates", std::move(duplicates)}};
}

Json answer_names(const Request& request, Context& context) {
  const std::string column = request.text("column", "");
  if (request.has("rows")) return read_table(table_of_rows(request.field("rows")), column, context);
  const std::string text = request.text("text");
  if (const std::optional<char> separator = draw::find_separator(text, column)) {
    return {{"separator", std::string(1, *separator)}};
  }
  return read_table(draw::table_of_lines(text), column, context);
}

}  // namespace sortes::api::draws
