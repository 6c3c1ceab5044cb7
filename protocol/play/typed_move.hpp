#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "engine/types.hpp"

namespace amazons {

enum class MoveSpelling : std::uint8_t {
  kSquares,  // d1 d7 g7
  kNumbers,  // Botzone's: 3 9 3 3 6 3
  kLetters,  // SAU's: DJDDGD
};

// Nothing if the line was not meant as a move.
std::optional<MoveSpelling> spelling_of(std::string_view line);

// Throws InputError.
Move parse_typed_move(std::string_view line, MoveSpelling spelling, BoardSize size);

std::string spell_move(Move move, MoveSpelling spelling, BoardSize size);

}  // namespace amazons
