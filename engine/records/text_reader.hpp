#pragma once

#include <string_view>
#include <vector>

#include "engine/records/record.hpp"

namespace amazons {

inline constexpr std::size_t kMaxRecordLineBytes = std::size_t{1} << 20;

// The games in decoded text that lists their moves: PGN, the championship's format, or a plain
// list. They differ only in their headers, so one file may mix them. Throws InputError.
std::vector<Record> read_move_lists(std::string_view text);

}  // namespace amazons
