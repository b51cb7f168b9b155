#include "cli/io/reading/decode.hpp"

#include <iconv.h>
#include <uchardet/uchardet.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <memory>
#include <string_view>

#include "base/diagnostic.hpp"
#include "draw/lists/clean.hpp"

namespace sortes::cli {
namespace {

using namespace std::string_view_literals;

/// The guesses that are taken at their word. uchardet often misjudges a short list as something
/// else.
constexpr std::array kTrustedGuesses = {"UTF-8"sv,        "UTF-16"sv,       "UTF-32"sv,
                                        "WINDOWS-1251"sv, "WINDOWS-1252"sv, "ISO-8859-1"sv,
                                        "ISO-8859-15"sv};

/// Bytes that are enough to judge a file by.
constexpr std::size_t kSampleBytes = 1 << 16;

Diagnostic ask_for_encoding(Text message) {
  return bad_input("bad_encoding", std::move(message))
      .hint(tr("Save it as UTF-8, or name its encoding: --encoding cp1251 for Russian, cp1252 for "
               "Western European, utf-16le for Unicode."));
}

std::string guess_encoding(std::string_view bytes) {
  const auto is_ascii = [](unsigned char byte) { return byte < 0x80; };
  const auto plain = std::find_if_not(bytes.begin(), bytes.end(), is_ascii) - bytes.begin();
  bytes = bytes.substr(0, plain + kSampleBytes);
  const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector(uchardet_new(),
                                                                       uchardet_delete);
  uchardet_handle_data(detector.get(), bytes.data(), bytes.size());
  uchardet_data_end(detector.get());
  return uchardet_get_charset(detector.get());
}

std::string to_utf8(std::string& bytes, const std::string& encoding, const std::string& file) {
  iconv_t opened = iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(opened) == -1) {
    throw ask_for_encoding(tr("There is no encoding \"%1\".", encoding));
  }
  const std::unique_ptr<void, decltype(&iconv_close)> converter(opened, iconv_close);
  std::string text;
  char* in = bytes.data();
  for (std::size_t left = bytes.size(); left > 0;) {
    std::array<char, 1 << 14> block{};
    char* out = block.data();
    std::size_t room = block.size();
    const bool failed =
        iconv(converter.get(), &in, &left, &out, &room) == SIZE_MAX && errno != E2BIG;
    text.append(block.data(), out);
    if (failed) {
      throw ask_for_encoding(tr("%1 is not all in %2.", file, encoding))
          .at_line(1 + std::count(text.begin(), text.end(), '\n'));
    }
  }
  return text;
}

/// Pictures, and UTF-16 with no mark, are full of control bytes. A list has a stray one at most.
bool looks_like_text(std::string_view text) {
  text = text.substr(0, kSampleBytes);
  const auto is_control = [](unsigned char byte) { return byte < '\t'; };
  return 5 * static_cast<std::size_t>(std::count_if(text.begin(), text.end(), is_control)) <=
         text.size();
}

}  // namespace

DecodedText decode_text(std::string bytes, const std::string& encoding, const std::string& file) {
  DecodedText decoded;
  if (!encoding.empty()) {
    decoded.text = to_utf8(bytes, encoding, file);
  } else if (draw::is_utf8(bytes)) {
    decoded.text = std::move(bytes);
  } else {
    decoded.detected = guess_encoding(bytes);
    if (std::find(kTrustedGuesses.begin(), kTrustedGuesses.end(), decoded.detected) ==
        kTrustedGuesses.end()) {
      throw ask_for_encoding(
          decoded.detected.empty()
              ? tr("%1 is not text in any encoding that can be recognised.", file)
              : tr("The encoding of %1 is unclear; it may be %2.", file, decoded.detected));
    }
    decoded.text = to_utf8(bytes, decoded.detected, file);
  }
  if (!looks_like_text(decoded.text))
    throw ask_for_encoding(tr("%1 does not look like text.", file));
  if (decoded.text.starts_with("\uFEFF")) decoded.text.erase(0, "\uFEFF"sv.size());
  return decoded;
}

}  // namespace sortes::cli
