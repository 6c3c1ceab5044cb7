#pragma once

#include <string>

#include "engine/notation/moves.hpp"

namespace amazons {

// As Fairy-Stockfish writes a move: d1d7,d7g7. parse_move() reads it.
inline std::string to_uci(Move move) {
  return to_string(move.from) + to_string(move.to) + ',' + to_string(move.to) +
         to_string(move.arrow);
}

}  // namespace amazons
