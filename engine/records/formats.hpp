#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "engine/records/record.hpp"

namespace amazons {

enum class RecordFormat : std::uint8_t { kMoves, kSgf, kPgn, kCcgc, kFen, kJson };

// "moves", "sgf", "pgn", "ccgc", "fen" or "json". Throws InputError.
RecordFormat parse_record_format(std::string_view name);

// In UTF-8. kMoves is a line of moves for each game, and kFen a line with its last position.
// Throws InputError if the format cannot hold one of the games.
std::string write_records(std::span<const Record> records, RecordFormat format);

// Whether kMoves reads back as these games, although it names no start position.
bool moves_alone_suffice(std::span<const Record> records);

}  // namespace amazons
