#pragma once

#include <string>
#include <string_view>

#include "engine/position.hpp"

namespace amazons {

// Fairy-Stockfish's FEN: ranks from the top, Q and q for White's and Black's amazons, * for an
// arrow, then the side to move.
std::string to_fen(const Position& position);

// White moves if no side is given. Later fields are ignored, but moves among them are refused:
// parse_setup() takes those. Also reads the older form, with p for an arrow and a [pocket]. Throws
// InputError.
Position parse_fen(std::string_view text);

}  // namespace amazons
