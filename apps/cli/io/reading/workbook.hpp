#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "draw/lists/table.hpp"

namespace sortes::cli {

/// The parts of a workbook that are read may unpack to this much in all: half a million rows of
/// names. Parsed XML can take sixteen times its size in memory.
constexpr std::uint64_t kMaxUnpackedBytes = std::uint64_t{64} << 20;

/// Whether the bytes are a spreadsheet program's own format rather than text.
bool is_workbook(std::string_view bytes);

/// Whether each part of an .xlsx file with no pictures is complete XML.
bool is_whole_workbook(std::string_view bytes);

struct Sheet {
  std::string name;
  draw::Table table;
  bool has_siblings = false;
};

/// The first visible sheet of an .xlsx file. `file` is for the messages.
Sheet read_first_sheet(std::string_view bytes, const std::string& file);

}  // namespace sortes::cli
