#include "search/endgame/ending.hpp"

#include <cassert>

namespace amazons {

Ending Ending::within(Bitboard area, int new_spare) const {
  assert((dilate(area) & board.amazons().without(area)).none());
  const ByColor<Bitboard> amazons{board.amazons(Color::kWhite), board.amazons(Color::kBlack)};
  const Bitboard arrows = board.arrows() | board.empty().without(area);
  return {Position(board.size(), amazons, arrows, board.side_to_move()), new_spare};
}

}  // namespace amazons
