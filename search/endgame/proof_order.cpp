#include "search/endgame/proof_order.hpp"

#include <algorithm>
#include <tuple>

namespace amazons {
namespace {

// The squares that `own` reaches in fewer king steps than `rival`, less the converse.
int closer_squares(Bitboard own, Bitboard rival, Bitboard empty) {
  Bitboard gained;
  Bitboard lost;
  while ((own | rival).any()) {
    own = dilate(own) & empty;
    rival = dilate(rival) & empty;
    gained |= own;
    lost |= rival;
    empty = empty.without(own | rival);
  }
  return gained.count() - lost.count();
}

}  // namespace

void rank_moves(const Position& position, std::vector<RankedMove>& moves, Meter& meter) {
  moves.clear();
  const Color mover = position.side_to_move();
  for (const Square from : position.amazons(mover)) {
    for (const Square to : position.landings(from)) {
      if (meter.is_spent()) return;
      for (const Square arrow : position.targets(from, to)) {
        const Move move{from, to, arrow};
        const Position next = position.after(move);
        moves.push_back({move, closer_squares(next.amazons(mover), next.amazons(opponent(mover)),
                                              next.empty())});
        meter.spend();
      }
    }
  }
  std::ranges::stable_sort(moves, std::greater(), &RankedMove::promise);
}

}  // namespace amazons
