#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/records/record.hpp"

namespace amazons {

// SGF FF[4] in UTF-8, always with its set-up and side to move, since programs disagree about the
// defaults. It ends with a line break and, outside comments, holds no blank line, so it fits into a
// GTP reply.
std::string to_sgf(const Record& record);

// Each game in decoded text. Throws InputError for a fault in a main line; a variation that cannot
// be played is kept as text.
std::vector<Record> read_sgf(std::string_view text);

}  // namespace amazons
