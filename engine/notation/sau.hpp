#pragma once

#include <string>

#include "engine/types.hpp"

namespace amazons {

// A move on the SAU platform. A square is two capitals: the file, then the row from the top.
inline std::string to_sau(Move move) {
  std::string text;
  for (const Square square : {move.from, move.to, move.arrow}) {
    text += static_cast<char>('A' + square.file());
    text += static_cast<char>('J' - square.rank());
  }
  return text;
}

}  // namespace amazons
