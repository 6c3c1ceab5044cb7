#include "search/endgame/proof_order.hpp"

#include <algorithm>

namespace amazons {
namespace {

// For the side that has just moved: a point for each square that it reaches first by king steps,
// and two for each that it reaches at all and each amazon that can move, less the same for the
// other side. Reach weighs most because it is what the bounds count.
int promise_of(const Position& position) {
  const Bitboard empty = position.empty();
  const Color rival_color = position.side_to_move();
  const Bitboard mobile = dilate(empty);
  Bitboard own = position.amazons(opponent(rival_color)) & mobile;
  Bitboard rival = position.amazons(rival_color) & mobile;
  Bitboard own_first;
  Bitboard rival_first;
  for (;;) {
    const Bitboard own_new = dilate(own) & empty.without(own);
    const Bitboard rival_new = dilate(rival) & empty.without(rival);
    if ((own_new | rival_new).none()) break;
    own_first |= own_new.without(rival);
    rival_first |= rival_new.without(own);
    own |= own_new;
    rival |= rival_new;
  }
  return own_first.count() - rival_first.count() + 2 * (own.count() - rival.count());
}

}  // namespace

void list_proof_moves(const Position& position, std::vector<ProofMove>& moves, Meter& meter) {
  moves.clear();
  for (const Square from : position.amazons(position.side_to_move())) {
    for (const Square to : position.landings(from)) {
      if (meter.is_spent()) return;
      for (const Square arrow : position.targets(from, to)) {
        const Move move{from, to, arrow};
        // No two ranks are equal, so every standard library sorts them the same way.
        constexpr int kMoreThanAllMoves = 1 << 14;
        const int place = static_cast<int>(moves.size());
        moves.push_back({move, promise_of(position.after(move)) * kMoreThanAllMoves - place});
        meter.spend();
      }
    }
  }
  std::ranges::sort(moves, std::greater(), &ProofMove::rank);
}

}  // namespace amazons
