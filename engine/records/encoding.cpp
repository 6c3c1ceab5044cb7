#include "engine/records/encoding.hpp"

#include <uchardet.h>

#include <algorithm>
#include <memory>

#include "engine/records/transcode.hpp"
#include "engine/support/files.hpp"
#include "engine/support/text.hpp"

namespace amazons {
namespace {

bool is_ascii_byte(char c) { return (c & 0x80) == 0; }

std::string charset_of(std::string_view bytes) {
  // The detector is slow, and ASCII tells it nothing: it gets the part where other bytes begin.
  const auto first = std::ranges::find_if_not(bytes, is_ascii_byte) - bytes.begin();
  if (first == std::ssize(bytes)) return "ASCII";
  bytes.remove_prefix(std::max<std::ptrdiff_t>(first - 64, 0));
  bytes = bytes.substr(0, bytes.find('\n', 16384));
  const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector(uchardet_new(),
                                                                       uchardet_delete);
  // It wants six characters to be sure of UTF-8, and a record may have one, in a name.
  for (int i = 0; i < 8; ++i) uchardet_handle_data(detector.get(), bytes.data(), bytes.size());
  uchardet_data_end(detector.get());
  return uchardet_get_charset(detector.get());
}

std::string to_utf8(std::string_view bytes, const std::string& charset) {
  if (std::optional<std::string> text = transcode(bytes, charset, "UTF-8")) return std::move(*text);
  throw InputError("this system cannot read " + quote(charset) + " text: save it as UTF-8");
}

std::string with_plain_line_ends(std::string text) {
  constexpr char kDosEndOfFile = '\x1a';
  std::erase(text, '\0');
  std::string plain;
  plain.reserve(text.size());
  // Files that were joined end to end have a byte order mark at each seam.
  for (std::string_view rest = text; !(rest = without_byte_order_mark(rest)).empty();
       rest.remove_prefix(1)) {
    if (rest.starts_with("\r\n")) continue;
    plain += rest[0] == '\r' || rest[0] == kDosEndOfFile ? '\n' : rest[0];
  }
  return plain;
}

}  // namespace

std::string decode_text(std::string_view bytes, const std::string& legacy_charset) {
  const std::string detected = charset_of(bytes);
  // Chinese programs write their own set into formats that prescribe the Western one.
  const bool is_exempt = detected == "ASCII" || detected.starts_with("UTF") ||
                         (detected == "GB18030" && legacy_charset == kWesternCharset);
  return with_plain_line_ends(
      to_utf8(bytes, is_exempt || legacy_charset.empty() ? detected : legacy_charset));
}

std::string decode_text(std::string_view bytes) { return decode_text(bytes, ""); }

std::string read_text_file(const std::filesystem::path& path, std::size_t most_mebibytes) {
  return decode_text(read_file(path, most_mebibytes));
}

std::string encode_gbk(std::string_view text) {
  std::optional<std::string> bytes = transcode(text, "UTF-8", "GB18030");
  if (!bytes) throw InputError("this system cannot write GB18030");
  return std::move(*bytes);
}

std::string single_line(std::string_view text) {
  std::string line = std::ranges::all_of(text, is_ascii_byte)
                         ? printable_lines(text)
                         : printable_lines(to_utf8(text, "UTF-8"));
  std::ranges::replace(line, '\n', ' ');
  return line;
}

std::string printable_lines(std::string_view text) {
  std::string clean;
  for (; !text.empty(); text.remove_prefix(1)) {
    const auto byte = static_cast<unsigned char>(text[0]);
    const bool is_c1_control =
        byte == 0xc2 && text.size() > 1 && static_cast<unsigned char>(text[1]) < 0xa0;
    clean += (byte < ' ' && byte != '\n') || byte == 0x7f || is_c1_control ? ' ' : text[0];
    if (is_c1_control) text.remove_prefix(1);
  }
  return clean;
}

}  // namespace amazons
