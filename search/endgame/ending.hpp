#pragma once

#include <array>
#include <cstdint>

#include "engine/position.hpp"
#include "search/endgame/fingerprint.hpp"
#include "search/endgame/region.hpp"

namespace amazons {

// A position whose settled regions have been swapped for spare moves. Its value is its lead: the
// moves that the side to move makes from here less the other's, the winner's final fill included.
// The side to move wins with a lead of kWinningLead or more.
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

  // With arrows on the empty squares outside `area`. The amazons out there stay, since a network
  // needs all eight, so `area` must not touch them.
  Ending within(Bitboard area, int new_spare) const;
};

inline constexpr int kWinningLead = 1;

// A move counts one, so the mover reaches a target unless the opponent then reaches this one.
constexpr int reply_target(int target) { return 2 - target; }

// What each side can reach in an ending.
struct Reach {
  explicit Reach(const Position& board)
      : mover(open_region(board, board.side_to_move())),
        rival(open_region(board, opponent(board.side_to_move()))) {}

  Bitboard contested() const { return mover.empty & rival.empty; }

  Region mover;
  Region rival;
};

// A connected set of empty squares and amazons. Nothing outside it affects play in it.
struct Fight {
  Bitboard area;
  Fingerprint shape;
};

// An ending as the sum of its spare moves and of the regions that are not settled.
struct FightSum {
  Ending ending;
  std::array<Fight, kMaxAmazons * 2> fights;
  std::size_t size = 0;

  // Leaves out the spare moves, and where and which way round each fight lies.
  Fingerprint key(int target) const {
    Fingerprint sum;
    for (std::size_t i = 0; i < size; ++i) sum += fights[i].shape;
    return key_of(sum, target);
  }
  static Fingerprint key_of(const Fingerprint& shapes, int target) {
    return shapes.with(static_cast<std::uint64_t>(target));
  }
};

}  // namespace amazons
