#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace amazons {

// The superset of Latin-1 that is meant wherever a format prescribes that.
inline constexpr std::string_view kWesternCharset = "WINDOWS-1252";

// A file's bytes as UTF-8 with LF line ends and no NUL or byte order mark. uchardet names the
// character set. `legacy_charset` is the one that the format fixes for files that are not in
// Unicode. A byte that means nothing becomes U+FFFD. Throws InputError if the system lacks the
// character set.
std::string decode_text(std::string_view bytes, const std::string& legacy_charset);
std::string decode_text(std::string_view bytes);

// read_file, then decode_text.
std::string read_text_file(const std::filesystem::path& path, std::size_t most_mebibytes);

// In GB18030, the superset of GBK that has every character.
std::string encode_gbk(std::string_view text);

// Valid UTF-8 with a space for each control character, so that a name can neither break out of its
// line nor steer a terminal.
std::string single_line(std::string_view text);

// The same for text that is UTF-8 already, and may have several lines.
std::string printable_lines(std::string_view text);

}  // namespace amazons
