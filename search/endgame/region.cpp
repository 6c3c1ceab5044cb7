#include "search/endgame/region.hpp"

namespace amazons {
namespace {

struct NeighborSum {
  Bitboard ones;
  Bitboard twos;
};

NeighborSum add_neighbors(Bitboard a, Bitboard b, Bitboard c) {
  return {a ^ b ^ c, (a & b) | (c & (a ^ b))};
}

// For each compass direction in turn, the squares whose neighbour on that side is in the set.
std::array<Bitboard, 8> neighbor_ring(Bitboard squares) {
  constexpr int kUp = Square::kStride;
  const Bitboard::Bits bits = squares.bits();
  return {Bitboard(bits >> kUp),       Bitboard(bits >> (kUp + 1)), Bitboard(bits >> 1),
          Bitboard(bits << (kUp - 1)), Bitboard(bits << kUp),       Bitboard(bits << (kUp + 1)),
          Bitboard(bits << 1),         Bitboard(bits >> (kUp - 1))};
}

}  // namespace

Shape::Shape(Bitboard squares) {
  const auto [n, ne, e, se, s, sw, w, nw] = neighbor_ring(squares);

  // Going round a square, each group of neighbours starts just after a missing side.
  const NeighborSum starts =
      add_neighbors((ne | e).without(n), (se | s).without(e), (sw | w).without(s));
  necks_ = squares & (starts.twos | (starts.ones & (nw | n).without(w)));

  const NeighborSum first = add_neighbors(n, ne, e);
  const NeighborSum second = add_neighbors(se, s, sw);
  const NeighborSum third = add_neighbors(w, nw, first.ones);
  const NeighborSum pairs = add_neighbors(first.twos, second.twos, third.twos);
  const Bitboard carry = second.ones & third.ones;
  count_bits_ = {pairs.twos & pairs.ones & carry, pairs.twos ^ (pairs.ones & carry),
                 pairs.ones ^ carry, second.ones ^ third.ones};
}

Bitboard Shape::loneliest(Bitboard candidates) const {
  for (const Bitboard bit : count_bits_) {
    if (candidates.without(bit).any()) candidates = candidates.without(bit);
  }
  return candidates;
}

}  // namespace amazons
