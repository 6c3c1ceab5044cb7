#pragma once

#include "engine/position.hpp"
#include "engine/rays.hpp"
#include "eval/net/network.hpp"
#include "eval/simd/vectors.hpp"

namespace amazons::AMAZONS_ISA {

// Where one side's amazons can go. Entry d of an array holds all within d + 1 steps.
struct Influence {
  static constexpr int kKingSteps = 5;

  struct Amazon {
    Square square;
    Bitboard moves;
    Bitboard king[kKingSteps];  // with the taken squares that a walk ends on
    int mobility;
    int room;  // the empty squares within two steps
  };

  Influence(const Position& position, Color color) {
    const Bitboard empty = position.empty();
    Amazon* amazon = amazons;
    for (const Square square : position.amazons(color)) {
      amazon->square = square;
      amazon->moves = slide(square, empty);
      amazon->mobility = amazon->moves.count();
      moves_twice |= moves & amazon->moves;
      moves |= amazon->moves;
      Bitboard circle(square);
      for (int step = 0; step < kKingSteps; ++step) {
        amazon->king[step] = dilate(circle);
        circle |= amazon->king[step] & empty;
        king[step] |= circle;
      }
      amazon->room = (amazon->king[1] & empty).count();
      far_twice |= far & amazon->king[kKingSteps - 1];
      far |= amazon->king[kKingSteps - 1];
      ++amazon;
    }
    two_moves = moves | queen_reach(moves, empty);
    ever = flood(two_moves | (king[kKingSteps - 1] & empty), empty);
  }

  // The empty squares that this side walks to first.
  Bitboard ground(const Influence& rival, Bitboard empty) const {
    Bitboard first;
    for (int step = 0; step < kKingSteps; ++step) first |= king[step].without(rival.king[step]);
    return first & empty;
  }

  Amazon amazons[kNetAmazons];
  Bitboard king[kKingSteps];
  Bitboard moves;
  Bitboard moves_twice;
  Bitboard two_moves;
  Bitboard far;
  Bitboard far_twice;
  Bitboard ever;
};

}  // namespace amazons::AMAZONS_ISA
