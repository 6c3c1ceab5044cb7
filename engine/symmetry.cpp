#include "engine/symmetry.hpp"

#include <cassert>

namespace amazons {

Bitboard Symmetry::apply(Bitboard squares, BoardSize size) const {
  assert(squares.without(Bitboard::rectangle(size)).none());
  Bitboard image;
  for (const Square square : squares) image |= Bitboard(apply(square, size));
  return image;
}

Position Symmetry::apply(const Position& position) const {
  const BoardSize size = position.size();
  return {
      apply(size),
      {apply(position.amazons(Color::kWhite), size), apply(position.amazons(Color::kBlack), size)},
      apply(position.arrows(), size),
      position.side_to_move()};
}

}  // namespace amazons
