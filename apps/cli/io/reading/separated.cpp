#include "cli/io/reading/separated.hpp"

#include <csv.h>

#include <exception>
#include <memory>
#include <new>

#include "base/diagnostic.hpp"

namespace sortes::cli {
namespace {

/// Parsing stops between blocks, so a list past a limit is refused without reading the rest.
constexpr std::size_t kBlockBytes = 1 << 16;

struct Rows {
  draw::Table table;
  bool after_carriage_return = false;
  /// An exception must not pass through libcsv, which is C.
  std::exception_ptr failure;

  template <class Step>
  void attempt(const Step& step) noexcept {
    try {
      if (!failure) step();
    } catch (...) {
      failure = std::current_exception();
    }
  }
};

void on_cell(void* bytes, std::size_t size, void* data) {
  Rows& rows = *static_cast<Rows*>(data);
  rows.after_carriage_return = false;
  rows.attempt([&] { rows.table.add_cell({static_cast<const char*>(bytes), size}); });
}

void on_line_end(int byte, void* data) {
  Rows& rows = *static_cast<Rows*>(data);
  if (byte != '\n' || !rows.after_carriage_return) rows.attempt([&] { rows.table.end_row(); });
  rows.after_carriage_return = byte == '\r';
}

}  // namespace

draw::Table read_separated(std::string_view text, char separator, const std::string& file) {
  csv_parser parser{};
  csv_init(&parser, CSV_REPALL_NL);
  const std::unique_ptr<csv_parser, decltype(&csv_free)> owner(&parser, csv_free);
  csv_set_delim(&parser, separator);
  csv_set_blk_size(&parser, kBlockBytes);
  Rows rows;
  rows.table.reserve(text.size());
  for (std::size_t start = 0; start < text.size() && !rows.failure; start += kBlockBytes) {
    const std::string_view block = text.substr(start, kBlockBytes);
    if (csv_parse(&parser, block.data(), block.size(), on_cell, on_line_end, &rows) !=
        block.size()) {
      throw std::bad_alloc();
    }
  }
  // A stray quote inside a cell is harmless, but one left open has swallowed the rest of the list.
  csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
  const bool closed = csv_fini(&parser, on_cell, on_line_end, &rows) == 0;
  if (rows.failure) std::rethrow_exception(rows.failure);
  if (!closed) {
    throw bad_input("open_quote",
                    tr("In row %1 of %2, a cell opens a quotation mark and never closes it.",
                       rows.table.rows() + 1, file))
        .hint(tr("Remove the mark, or save the file again from a spreadsheet."));
  }
  return std::move(rows.table);
}

}  // namespace sortes::cli
