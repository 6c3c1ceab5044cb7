#pragma once

#include <string>
#include <string_view>

namespace amazons {

// A file's bytes as UTF-8 with LF line ends and no byte order mark. Throws InputError if they are
// not text.
std::string decode_text(std::string_view bytes);

// In GB18030, the superset of GBK that has every character.
std::string encode_gbk(std::string_view text);

// Valid UTF-8 with a space for each control character, so that a name can neither break out of its
// line nor steer a terminal.
std::string single_line(std::string_view text);

}  // namespace amazons
