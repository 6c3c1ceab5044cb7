#pragma once

#include <array>

#include "engine/position.hpp"

namespace amazons {

// One of the eight ways to turn or mirror a board, none of which changes the game. The mirrors come
// first and the transposition last. Each `size` is that of the board before the change.
struct Symmetry {
  bool mirrors_files = false;
  bool mirrors_ranks = false;
  bool transposes = false;  // swaps files and ranks, and so the width and the height

  constexpr BoardSize apply(BoardSize size) const {
    return transposes ? BoardSize{size.height, size.width} : size;
  }

  // No square stays no square.
  constexpr Square apply(Square square, BoardSize size) const {
    if (!square.exists()) return square;
    const int across = mirrors_files ? size.width - 1 - square.file() : square.file();
    const int up = mirrors_ranks ? size.height - 1 - square.rank() : square.rank();
    return transposes ? Square(up, across) : Square(across, up);
  }

  constexpr Move apply(Move move, BoardSize size) const {
    return {apply(move.from, size), apply(move.to, size), apply(move.arrow, size)};
  }

  Bitboard apply(Bitboard squares, BoardSize size) const;
  Position apply(const Position& position) const;

  friend constexpr bool operator==(const Symmetry&, const Symmetry&) = default;
};

// The identity is first, and the first four keep the shape of any rectangle.
inline constexpr std::array<Symmetry, 8> kSymmetries{{{false, false, false},
                                                      {true, false, false},
                                                      {false, true, false},
                                                      {true, true, false},
                                                      {false, false, true},
                                                      {true, false, true},
                                                      {false, true, true},
                                                      {true, true, true}}};

}  // namespace amazons
