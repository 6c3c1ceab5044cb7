#pragma once

#include <cstdint>

#include "engine/position.hpp"
#include "search/endgame/bounds.hpp"
#include "search/endgame/fill_search.hpp"
#include "search/endgame/meter.hpp"

namespace amazons {

// A position whose settled regions have been swapped for spare moves. Its value is its lead: the
// moves that the side to move makes from here less the other's, the winner's final fill included.
// The side to move wins with a lead of 1 or more.
//
// All the reasoning about leads rests on one fact: an amazon that can move can also shoot back at
// the square that she left. So nobody is ever forced to give the opponent a square.
struct Ending {
  Position board;

  // The mover's spare moves less the opponent's. They cancel, since one can answer the other.
  int spare = 0;

  // A move that does not exist stands for a spare move.
  Ending after(Move move) const {
    if (move.exists()) return {board.after(move), -spare};
    return {board.after_pass(), 1 - spare};
  }

  bool is_over() const { return spare <= 0 && board.is_over(); }
  std::uint64_t hash() const { return board.hash() + scramble(spare); }
};

// What each side can reach in an ending.
struct Reach {
  explicit Reach(const Position& board)
      : mover(open_region(board, board.side_to_move())),
        rival(open_region(board, opponent(board.side_to_move()))) {}

  Bitboard contested() const { return mover.empty & rival.empty; }

  Region mover;
  Region rival;
};

// Swaps for spare moves each region where both sides can make all their moves whatever the other
// does, and drops the squares that nobody can reach. The lead stays the same. Updates `reach`.
Ending without_settled_regions(const Ending& ending, Reach& reach, FillSearch& fills, Meter& meter);

}  // namespace amazons
