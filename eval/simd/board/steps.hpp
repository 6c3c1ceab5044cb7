#pragma once

#include "eval/simd/board/planes.hpp"

// King steps and queen moves, from whole sets of squares.
namespace amazons::AMAZONS_ISA {

// The open squares among `from` and its neighbours, with or without the diagonal ones.
template <bool Diagonals = true, int Side>
[[gnu::always_inline]] inline Plane<Side> king_step(const Plane<Side>& from,
                                                    const Plane<Side>& open) {
  Plane<Side> reached;
#pragma GCC unroll 10
  for (int rank = 0; rank < Side; ++rank) {
    const Lanes below = rank > 0 ? from[rank - 1] : Lanes{};
    const Lanes above = rank + 1 < Side ? from[rank + 1] : Lanes{};
    // Two ranks share an OR if it is bracketed this way.
    const Lanes column =
        rank % 2 == 0 ? below | (from[rank] | above) : (below | from[rank]) | above;
    const Lanes sideways = Diagonals ? column : from[rank];
    reached[rank] = (column | (sideways + sideways) | sideways >> 1) & open[rank];
  }
  return reached;
}

// All that king steps connect to `from`, which must be open itself.
template <int Side>
[[gnu::noinline]] Plane<Side> flood_plane(const Plane<Side>& from, const Plane<Side>& open) {
  for (Plane<Side> reached = from;;) {
    const Plane<Side> wider = king_step(reached, open);
    if (!any(wider.without(reached).merged())) return wider;
    reached = king_step(wider, open);
  }
}

// `from`, which must be open, and all that it slides to on its rank. The result may also hold
// squares that are not open.
template <int Side>
[[gnu::always_inline]] inline Lanes slide_sideways(Lanes from, Lanes open) {
  const Lanes open_two = open & open >> 1;
  Lanes left = from | (from >> 1 & open);
  left |= left >> 2 & open_two;
  left |= left >> 4 & open_two & open_two >> 2;
  if constexpr (Side > 8) left |= left >> 2 & open_two;
  // Rightwards, an addition's carry runs through the open squares.
  return left | ((open + from) ^ open);
}

// The three rays that run up the board, or down it.
class Rays {
 public:
  // Moves on by a rank, with new rays from `joining`. Returns where they all are.
  [[gnu::always_inline]] Lanes advance(Lanes joining, Lanes open) {
    left_ = (left_ | joining) >> 1 & open;
    straight_ = (straight_ | joining) & open;
    right_ |= joining;
    right_ = (right_ + right_) & open;
    return left_ | straight_ | right_;
  }

 private:
  Lanes left_{};
  Lanes straight_{};
  Lanes right_{};
};

template <int Side>
[[gnu::always_inline]] inline void add_slides_across_ranks(const Plane<Side>& from,
                                                           const Plane<Side>& open,
                                                           Plane<Side>& reached) {
  Rays up;
#pragma GCC unroll 10
  for (int rank = 1; rank < Side; ++rank) reached[rank] |= up.advance(from[rank - 1], open[rank]);
  Rays down;
#pragma GCC unroll 10
  for (int rank = Side - 2; rank >= 0; --rank)
    reached[rank] |= down.advance(from[rank + 1], open[rank]);
}

// `from`, which must be open, and the open squares one queen move away.
template <int Side>
[[gnu::noinline]] Plane<Side> queen_step(const Plane<Side>& from, const Plane<Side>& open) {
  Plane<Side> reached;
#pragma GCC unroll 10
  for (int rank = 0; rank < Side; ++rank)
    reached[rank] = slide_sideways<Side>(from[rank], open[rank]) & open[rank];
  add_slides_across_ranks(from, open, reached);
  return reached;
}

// Where a lone amazon can land. She slides sideways on one rank only, which saves half the work.
template <int Side>
[[gnu::noinline]] Plane<Side> landings(const Plane<Side>& amazon, const Plane<Side>& open) {
  Plane<Side> on_her_rank;
  Lanes her_rank{};
#pragma GCC unroll 10
  for (int rank = 0; rank < Side; ++rank) {
    on_her_rank[rank] = open[rank] & ~equal(amazon[rank], Lanes{});
    her_rank |= on_her_rank[rank];
  }
  const Lanes square = amazon.merged();
  const Lanes sideways = slide_sideways<Side>(square, her_rank | square);
  Plane<Side> reached;
#pragma GCC unroll 10
  for (int rank = 0; rank < Side; ++rank) reached[rank] = sideways & on_her_rank[rank];
  add_slides_across_ranks(amazon, open, reached);
  return reached;
}

}  // namespace amazons::AMAZONS_ISA
