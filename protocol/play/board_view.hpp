#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/position.hpp"
#include "protocol/io/terminal.hpp"

namespace amazons {

struct BoardView {
  Position position;
  Move last;         // highlighted, if it exists
  Move picked;       // the squares clicked so far
  Bitboard choices;  // where the next click may go
};

// A string a line. Letters and ranks run along the bottom and left, and the numbers of a six-number
// move along the top and right.
std::vector<std::string> draw_board(const BoardView& view, bool colored);

// The square under a cell of a board that is drawn at the screen's top left.
std::optional<Square> square_at(BoardSize size, ScreenCell cell);

}  // namespace amazons
