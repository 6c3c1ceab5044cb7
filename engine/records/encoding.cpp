#include "engine/records/encoding.hpp"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/support/error.hpp"
#include "engine/support/text.hpp"

namespace amazons {
namespace {

// Nothing if the system lacks an encoding, or the bytes are not valid in `from`.
std::optional<std::string> transcode(std::string_view bytes, const char* from, const char* to) {
  iconv_t converter = iconv_open(to, from);
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
  std::string converted;
  char* input = const_cast<char*>(bytes.data());  // iconv only reads it
  bool valid = true;
  for (std::size_t unread = bytes.size(); valid && unread > 0;) {
    std::array<char, 4096> buffer{};
    char* output = buffer.data();
    std::size_t room = buffer.size();
    // A slice at a time: given a long input and a short output, glibc converts far ahead.
    const std::size_t slice = std::min(unread, buffer.size() / 4);
    std::size_t left = slice;
    const bool stopped = iconv(converter, &input, &left, &output, &room) == SIZE_MAX;
    valid = !stopped || (errno != EILSEQ && left < slice);
    unread -= slice - left;
    converted.append(buffer.data(), output);
  }
  iconv_close(converter);
  return valid ? std::optional(std::move(converted)) : std::nullopt;
}

// The value of SGF's CA property, if it looks like the name of an encoding.
std::string declared_encoding(std::string_view bytes) {
  const std::size_t start = bytes.find("CA[");
  if (start == std::string_view::npos) return "";
  const std::string rest = to_lower(bytes.substr(start + 3, 32));
  const std::string name = rest.substr(0, rest.find(']'));
  // Files that claim the older Chinese encodings use the newer one's characters freely.
  if (name.starts_with("gb")) return "GB18030";
  const bool plain =
      name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") == std::string::npos;
  return plain && !name.starts_with("utf") ? name : "";
}

// The encodings to try, likeliest first.
std::vector<std::string> likely_encodings(std::string_view bytes) {
  using namespace std::string_view_literals;
  if (bytes.starts_with("\xff\xfe\0\0"sv)) return {"UTF-32LE"};
  if (bytes.starts_with("\0\0\xfe\xff"sv)) return {"UTF-32BE"};
  if (bytes.starts_with("\xff\xfe")) return {"UTF-16LE"};
  if (bytes.starts_with("\xfe\xff")) return {"UTF-16BE"};
  if (const std::size_t zero = bytes.find('\0'); zero != std::string_view::npos) {
    // Records are mostly ASCII, which in UTF-16 makes about every second byte zero.
    const auto zeros = static_cast<std::size_t>(std::ranges::count(bytes, '\0'));
    if (zeros * 4 > bytes.size()) return {zero % 2 == 1 ? "UTF-16LE" : "UTF-16BE"};
  }
  // Most Latin-1 text is valid GBK too, so without a sign of Chinese only its strict core is tried.
  const bool championship = bytes.find("#[") != std::string_view::npos;
  return {"UTF-8", declared_encoding(bytes), championship ? "GB18030" : "GB2312", "CP1252",
          "ISO-8859-1"};
}

std::string with_plain_line_ends(std::string_view text) {
  constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";
  constexpr char kDosEndOfFile = '\x1a';
  std::string plain;
  plain.reserve(text.size());
  while (!text.empty()) {
    // Files that were joined end to end have a mark at each seam.
    if (text.starts_with(kByteOrderMark)) {
      text.remove_prefix(kByteOrderMark.size());
      continue;
    }
    if (!text.starts_with("\r\n"))
      plain += text[0] == '\r' || text[0] == kDosEndOfFile ? '\n' : text[0];
    text.remove_prefix(1);
  }
  return plain;
}

}  // namespace

std::string decode_text(std::string_view bytes) {
  for (const std::string& encoding : likely_encodings(bytes)) {
    if (encoding.empty()) continue;
    const std::optional<std::string> text = transcode(bytes, encoding.c_str(), "UTF-8");
    if (text && text->find('\0') == std::string::npos) return with_plain_line_ends(*text);
  }
  throw InputError("this is not a text file, or its encoding is damaged");
}

std::string encode_gbk(std::string_view text) {
  std::optional<std::string> bytes = transcode(text, "UTF-8", "GB18030");
  if (!bytes) throw InputError("the text cannot be written in GB18030");
  return std::move(*bytes);
}

std::string single_line(std::string_view text) {
  std::string line(text);
  const auto is_ascii = [](char c) { return (c & 0x80) == 0; };
  if (!std::ranges::all_of(line, is_ascii) && !transcode(line, "UTF-8", "UTF-16LE")) {
    line = transcode(line, "ISO-8859-1", "UTF-8").value_or("");
  }
  std::string clean;
  for (std::size_t i = 0; i < line.size(); ++i) {
    const auto byte = static_cast<unsigned char>(line[i]);
    const bool is_c1_control = byte == 0xc2 && static_cast<unsigned char>(line[i + 1]) < 0xa0;
    clean += byte < ' ' || byte == 0x7f || is_c1_control ? ' ' : line[i];
    if (is_c1_control) ++i;
  }
  return clean;
}

}  // namespace amazons
