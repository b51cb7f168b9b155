#include "cli/io/reading/workbook.hpp"

#include <zip.h>

#include <algorithm>
#include <filesystem>
#include <memory>
#include <pugixml.hpp>
#include <vector>

#include "base/diagnostic.hpp"
#include "draw/weights.hpp"

namespace sortes::cli {
namespace {

using Node = pugi::xml_node;
using Path = std::filesystem::path;

constexpr std::string_view kZipSignature = "PK\x03\x04";
/// Both the old .xls format and a workbook with a password.
constexpr std::string_view kCompoundFileSignature = "\xD0\xCF\x11\xE0";

Diagnostic unreadable(const std::string& file) {
  return bad_input("bad_workbook", tr("%1 is damaged, or is not an .xlsx workbook.", file))
      .hint(tr("Open it in a spreadsheet and save it as .xlsx, with no password, or as CSV."));
}

/// Some programs put a namespace prefix on every name.
bool is_named(std::string_view qualified, std::string_view name) {
  return qualified.substr(qualified.find(':') + 1) == name;
}

Node child(Node parent, std::string_view name) {
  return parent.find_child([&](Node node) { return is_named(node.name(), name); });
}

/// The zip file, with a running limit on what it may unpack to.
class Package {
 public:
  Package(std::string_view bytes, const std::string& file) : file_(file) {
    zip_source_t* const source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
    archive_.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
    if (!archive_) {
      zip_source_free(source);
      throw unreadable(file_);
    }
  }

  pugi::xml_document read(const Path& part) {
    zip_stat_t status{};
    if (zip_stat(archive_.get(), part.c_str(), ZIP_FL_NOCASE, &status) != 0)
      throw unreadable(file_);
    if (status.size > room_) {
      throw over_limit("workbook_limit",
                       tr("%1 unpacks to more than %2 MiB.", file_, kMaxUnpackedBytes >> 20))
          .hint(tr("Save the sheet with the names as CSV."));
    }
    room_ -= status.size;
    // One byte more than it declares, so that the checksum is read and a false size shows.
    std::string xml(status.size + 1, '\0');
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> entry(
        zip_fopen_index(archive_.get(), status.index, 0), zip_fclose);
    pugi::xml_document document;
    if (!entry ||
        zip_fread(entry.get(), xml.data(), xml.size()) != static_cast<zip_int64_t>(status.size) ||
        !document.load_buffer(xml.data(), status.size,
                              pugi::parse_default | pugi::parse_ws_pcdata_single)) {
      throw unreadable(file_);
    }
    return document;
  }

  void read_every_part() {
    for (zip_int64_t i = 0; i < zip_get_num_entries(archive_.get(), 0); ++i) {
      read(zip_get_name(archive_.get(), i, 0));
    }
  }

  /// The part that `owner` links to by a relationship whose `attribute` is `value`, or ends in
  /// "/value". Empty if there is none.
  Path linked(const Path& owner, const char* attribute, const std::string& value) {
    const pugi::xml_document links =
        read(owner.parent_path() / "_rels" / (owner.filename().string() + ".rels"));
    for (const Node link : links.document_element()) {
      const std::string_view found = link.attribute(attribute).value();
      if (found == value || found.ends_with("/" + value)) {
        return (owner.parent_path() / link.attribute("Target").value())
            .lexically_normal()
            .relative_path();
      }
    }
    return {};
  }

 private:
  const std::string& file_;
  std::unique_ptr<zip_t, decltype(&zip_discard)> archive_{nullptr, zip_discard};
  std::uint64_t room_ = kMaxUnpackedBytes;
};

/// Plain text, or runs in several styles. Phonetic guides are not part of it.
std::string rich_text(Node item) {
  std::string text;
  for (const Node part : item) {
    if (is_named(part.name(), "t")) text += part.text().get();
    if (is_named(part.name(), "r")) text += child(part, "t").text().get();
  }
  // Excel's spelling of a carriage return.
  constexpr std::string_view kReturn = "_x000D_";
  for (std::size_t at = 0; (at = text.find(kReturn, at)) != std::string::npos;) {
    text.replace(at, kReturn.size(), kReturn.size(), ' ');
  }
  return text;
}

std::vector<std::string> read_shared_strings(Package& package, const Path& workbook) {
  std::vector<std::string> strings;
  if (const Path part = package.linked(workbook, "Type", "sharedStrings"); !part.empty()) {
    const pugi::xml_document document = package.read(part);
    for (const Node item : document.document_element()) strings.push_back(rich_text(item));
  }
  return strings;
}

std::string cell_text(Node cell, const std::vector<std::string>& shared, const std::string& file) {
  const std::string_view type = cell.attribute("t").as_string("n");
  if (type == "inlineStr") return rich_text(child(cell, "is"));
  const pugi::xml_text value = child(cell, "v").text();
  if (value.empty()) return "";
  if (type == "s") {
    if (value.as_ullong() >= shared.size()) throw unreadable(file);
    return shared[value.as_ullong()];
  }
  if (type == "b") return value.as_bool() ? "true" : "false";
  return type == "n" ? draw::number_cell(value.as_double()) : value.get();
}

/// From 1, for a reference such as "AB7"; 0 if there is none.
std::size_t column_number(std::string_view reference) {
  constexpr std::size_t kMostLetters = 3;
  std::size_t number = 0;
  for (const char letter : reference.substr(0, kMostLetters)) {
    if (letter < 'A' || letter > 'Z') break;
    number = 26 * number + (letter - 'A' + 1);
  }
  return number;
}

draw::Table read_cells(Node rows, const std::vector<std::string>& shared, const std::string& file) {
  draw::Table table;
  for (const Node row : rows) {
    while (table.rows() + 1 < row.attribute("r").as_ullong()) table.end_row();
    std::size_t column = 0;
    std::size_t added = 0;
    for (const Node cell : row) {
      column = std::max(column + 1, column_number(cell.attribute("r").value()));
      const std::string text = cell_text(cell, shared, file);
      for (; !text.empty() && added < column; ++added)
        table.add_cell(added + 1 == column ? text : "");
    }
    table.end_row();
  }
  return table;
}

}  // namespace

bool is_workbook(std::string_view bytes) {
  return bytes.starts_with(kZipSignature) || bytes.starts_with(kCompoundFileSignature);
}

bool is_whole_workbook(std::string_view bytes) {
  try {
    Package(bytes, {}).read_every_part();
    return true;
  } catch (const Diagnostic&) {
    return false;
  }
}

Sheet read_first_sheet(std::string_view bytes, const std::string& file) {
  Package package(bytes, file);
  const Path workbook_part = package.linked({}, "Type", "officeDocument");
  const pugi::xml_document workbook = package.read(workbook_part);
  const Node sheets = child(workbook.document_element(), "sheets");
  const Node sheet = sheets.find_child([](Node node) {
    return node.attribute("state").as_string("visible") == std::string_view("visible");
  });
  const pugi::xml_attribute id = sheet.find_attribute(
      [](pugi::xml_attribute attribute) { return is_named(attribute.name(), "id"); });
  if (!id) throw unreadable(file);
  const std::vector<std::string> shared = read_shared_strings(package, workbook_part);
  const pugi::xml_document cells = package.read(package.linked(workbook_part, "Id", id.value()));
  return {sheet.attribute("name").value(),
          read_cells(child(cells.document_element(), "sheetData"), shared, file),
          sheets.first_child() != sheets.last_child()};
}

}  // namespace sortes::cli
