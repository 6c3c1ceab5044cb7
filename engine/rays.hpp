#pragma once

#include <array>

#include "engine/bitboard.hpp"

// The queen's move as inline code, so that a hot loop gets it in its own instruction set.
namespace amazons {

inline constexpr int kAxisCount = 4;

// From a square to the edges of the frame, toward higher bits and toward lower ones.
struct SquareRays {
  std::array<Bitboard, kAxisCount> rising;
  std::array<Bitboard, kAxisCount> falling;
};

extern const std::array<SquareRays, Square::kSlots> kSquareRays;

// The same as queen_reach().
[[gnu::always_inline]] inline Bitboard slide(Square from, Bitboard open) {
  const SquareRays& rays = kSquareRays[from.index()];
  Bitboard::Bits reach = 0;
#pragma GCC unroll 4
  for (int axis = 0; axis < kAxisCount; ++axis) {
    reach |= rays.rising[axis].bits() & (rays.rising[axis].without(open).bits() - 1);
    // With a1 standing in as a blocker, an open ray needs no branch.
    const Square blocker = (rays.falling[axis].without(open) | Bitboard(Square(0, 0))).highest();
    reach |= rays.falling[axis].without(kSquareRays[blocker.index()].falling[axis]).bits();
  }
  return Bitboard(reach) & open;
}

}  // namespace amazons
