#include "engine/puzzles/grid.hpp"

#include "engine/puzzles/puzzle_error.hpp"

namespace amazons::puzzles {

std::string to_string(Cell cell) { return std::to_string(cell.x) + ',' + std::to_string(cell.y); }

void check_side(int side) {
  if (side < 1 || side > kMaxSide) {
    throw PuzzleError("N must be from 1 to " + std::to_string(kMaxSide) + ", not " +
                      std::to_string(side));
  }
}

void check_piece_count(std::size_t count) {
  if (count > kMaxPieces) {
    throw PuzzleError("at most " + std::to_string(kMaxPieces) + " pieces are allowed, not " +
                      std::to_string(count));
  }
}

void check_on_board(std::span<const Cell> cells, int side, std::string_view piece_name) {
  for (const Cell cell : cells) {
    if (on_board(cell, side)) continue;
    throw PuzzleError(std::string(piece_name) + ' ' + to_string(cell) +
                      " is off the board: coordinates run from 0 to " + std::to_string(side - 1));
  }
}

}  // namespace amazons::puzzles
