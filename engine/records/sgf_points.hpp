#pragma once

#include <string>
#include <string_view>

#include "engine/bitboard.hpp"

// SGF's squares: a letter for the column, then one for the row from the top. The parsers throw
// InputError.
namespace amazons {

std::string sgf_point(Square square, BoardSize size);

// "10" or "8:6".
BoardSize parse_sgf_size(std::string_view text);

Square parse_sgf_point(std::string_view point, BoardSize size);

// One point, or the rectangle between two.
Bitboard parse_sgf_area(std::string_view text, BoardSize size);

}  // namespace amazons
