#include "dice/check/grid.hpp"

#include <algorithm>
#include <array>
#include <functional>

#include "base/diagnostic.hpp"
#include "dice/check/limits.hpp"
#include "dice/check/pool.hpp"
#include "dice/check/sum.hpp"

namespace sortes::dice::check {
namespace {

struct Field {
  std::string_view name;
  Range range;
};
using Fields = std::array<Field, 3>;
using Values = std::array<std::int64_t, 3>;

std::int64_t count_cells(const Fields& fields) {
  Integer cells = 1;
  for (const Field& field : fields) {
    if (field.range.from > field.range.to) {
      throw bad_input("bad_check", tr("The range from %1 to %2 does not ascend.", field.range.from,
                                      field.range.to));
    }
    cells *= Integer(field.range.to) - field.range.from + 1;
  }
  if (cells > kMaxCells) {
    throw over_limit("check_limit", tr("A table has at most %1 cells, and this would have %2.",
                                       kMaxCells, cells.to_string()))
        .hint(tr("Use narrower ranges."));
  }
  return *cells.to_int64();
}

GridAxis axis_of(const Field& field) {
  GridAxis axis{field.name, {field.range.from}};
  while (axis.values.back() < field.range.to) axis.values.push_back(axis.values.back() + 1);
  return axis;
}

Grid fill_grid(const Fields& fields, const std::function<Fraction(const Values&)>& chance_of,
               Budget& budget) {
  const auto cells = static_cast<double>(count_cells(fields));
  std::array<std::size_t, 3> order{0, 1, 2};
  std::stable_partition(order.begin(), order.end(), [&](std::size_t index) {
    return fields[index].range.from != fields[index].range.to;
  });
  const auto [row, column, table] = order;

  Grid grid{axis_of(fields[row]), axis_of(fields[column]), axis_of(fields[table]), {}};
  Values values{};
  double done = 0;
  for (const std::int64_t table_value : grid.tables.values) {
    values[table] = table_value;
    auto& rows = grid.pass.emplace_back();
    for (const std::int64_t row_value : grid.rows.values) {
      values[row] = row_value;
      auto& chances = rows.emplace_back();
      for (const std::int64_t column_value : grid.columns.values) {
        values[column] = column_value;
        chances.push_back(chance_of(values));
        budget.spend(1 + chances.back().denominator().bits());
        budget.report(++done / cells);
      }
    }
  }
  return grid;
}

}  // namespace

Grid pool_grid(Range dice, Range need, Range on, std::int64_t sides, Budget& budget) {
  const Fields fields{{{"dice", dice}, {"need", need}, {"on", on}}};
  const std::int64_t cells = count_cells(fields);
  // The far corner is tried first, so that a range that ends badly is refused at once.
  pass_chance({dice.to, 0, {sides, on.to}}, budget);
  if (dice.to * cells > kMaxTableDice) {
    throw over_limit("check_limit",
                     tr("A table's cells times its largest pool may be at most %1.", kMaxTableDice))
        .hint(tr("Use narrower ranges."));
  }
  const auto chance_of = [&](const Values& values) {
    return pass_chance({values[0], values[1], {sides, values[2]}}, budget);
  };
  return fill_grid(fields, chance_of, budget);
}

Grid sum_grid(Range skill, Range difficulty, std::int64_t sides, Budget& budget) {
  const auto chance_of = [](const Values& values) {
    return pass_chance(SumCheck{values[0], values[1], values[2]});
  };
  return fill_grid({{{"skill", skill}, {"difficulty", difficulty}, {"sides", {sides, sides}}}},
                   chance_of, budget);
}

}  // namespace sortes::dice::check
