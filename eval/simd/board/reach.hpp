#pragma once

#include "eval/net/network.hpp"
#include "eval/simd/board/batch.hpp"
#include "eval/simd/board/steps.hpp"

// The sets of squares that the value network's inputs count, for a batch of positions.
namespace amazons::AMAZONS_ISA {

// Takes king steps, and notes what has been reached after each. Returns all that was reached.
template <bool Diagonals = true, int Side>
[[gnu::noinline]] Plane<Side> walk(const Plane<Side>& from, const Plane<Side>& open,
                                   Packed<Side>* __restrict within, int steps) {
  Plane<Side> circle = from;
#pragma GCC unroll 1
  for (int step = 0; step < steps; ++step) {
    circle = king_step<Diagonals>(circle, open);
    within[step] = pack(circle);
  }
  return circle;
}

// What one side's amazons can reach. In the arrays, entry d holds all within d + 1 steps. A rook
// step is a king step that is not diagonal.
template <int Side>
struct TeamReach {
  using Set = Packed<Side>;
  static constexpr int kQueenSteps = 3;
  static constexpr int kKingSteps = 8;
  static constexpr int kRookSteps = 6;

  // The first steps are measured for each amazon.
  static constexpr int kOwnQueenSteps = 2;
  static constexpr int kOwnKingSteps = 6;
  static constexpr int kOwnRookSteps = 3;

  struct Amazon {
    Set queen[kOwnQueenSteps];
    Set king[kOwnKingSteps];
    Set rook[kOwnRookSteps];
    Set beside_moves;
  };

  explicit TeamReach(const Batch<Side>& batch) {
    const Plane<Side>& empty = batch.empty;
    auto by_queen = Plane<Side>::none();
    auto by_king = Plane<Side>::none();
    auto by_rook = Plane<Side>::none();
#pragma GCC unroll 1
    for (int i = 0; i < kNetAmazons; ++i) {
      Amazon& amazon = amazons[i];
      const Plane<Side> one_move = landings(batch.amazons[i], empty);
      const Plane<Side> two_moves = queen_step(one_move, empty);
      amazon.queen[0] = pack(one_move);
      amazon.beside_moves = pack(beside_landings[i] = king_step(one_move, empty));
      moves |= one_move;
      amazon.queen[1] = pack(two_moves);
      by_queen |= two_moves;
      by_king |= walk(batch.amazons[i], empty, amazon.king, kOwnKingSteps);
      by_rook |= walk<false>(batch.amazons[i], empty, amazon.rook, kOwnRookSteps);
    }
    combine_amazons();
    queen[2] = pack(by_queen = queen_step(by_queen, empty));
    by_queen |= walk(by_king, empty, king + kOwnKingSteps, kKingSteps - kOwnKingSteps);
    ever = pack(flood_plane(by_queen, empty));
    walk<false>(by_rook, empty, rook + kOwnRookSteps, kRookSteps - kOwnRookSteps);
  }

  [[gnu::always_inline]] static void combine(const Set& a, const Set& b, const Set& c, const Set& d,
                                             Set& once, Set& twice) {
#pragma GCC unroll 7
    for (int i = 0; i < static_cast<int>(sizeof(Set) / sizeof(Lanes)); ++i) {
      const Lanes first = a[i] | b[i];
      const Lanes second = c[i] | d[i];
      const Lanes both = (a[i] & b[i]) | (c[i] & d[i]) | (first & second);
      once[i] = first | second;
      twice[i] = both;
    }
  }

  void combine_amazons() {
    const auto& [a, b, c, d] = amazons;
#pragma GCC unroll 1
    for (int i = 0; i < kOwnQueenSteps; ++i)
      combine(a.queen[i], b.queen[i], c.queen[i], d.queen[i], queen[i], queen_twice[i]);
#pragma GCC unroll 1
    for (int i = 0; i < kOwnKingSteps; ++i)
      combine(a.king[i], b.king[i], c.king[i], d.king[i], king[i], king_twice[i]);
#pragma GCC unroll 1
    for (int i = 0; i < kOwnRookSteps; ++i) rook[i] = a.rook[i] | b.rook[i] | c.rook[i] | d.rook[i];
    beside_moves = a.beside_moves | b.beside_moves | c.beside_moves | d.beside_moves;
  }

  Amazon amazons[kNetAmazons];
  Plane<Side> beside_landings[kNetAmazons];  // each one's `beside_moves`, to walk on from
  Plane<Side> moves = Plane<Side>::none();
  Set queen[kQueenSteps];
  Set king[kKingSteps];
  Set rook[kRookSteps];
  Set queen_twice[kOwnQueenSteps];  // these two are in reach of at least two amazons
  Set king_twice[kOwnKingSteps];
  Set beside_moves;
  Set ever;
};

// The squares that are in `ours` at least `lead` steps before they are in `theirs`.
template <int Size, int Steps>
[[gnu::always_inline]] inline Words<Size> ahead_by(int lead, const Words<Size> (&ours)[Steps],
                                                   const Words<Size> (&theirs)[Steps]) {
  Words<Size> ahead = ours[0].without(theirs[lead - 1]);
#pragma GCC unroll 1
  for (int d = lead; d < Steps; ++d) ahead |= ours[d - lead + 1].without(theirs[d]);
  return ahead;
}

// The squares that our side reaches at least `lead` steps before the other.
template <int Size, int Steps>
[[gnu::always_inline]] inline Words<Size> ahead_by(int lead, const Words<Size> (&ours)[Steps]) {
  Words<Size> ahead = ours[0].without(rival(ours[lead - 1]));
#pragma GCC unroll 1
  for (int d = lead; d < Steps; ++d) ahead |= ours[d - lead + 1].without(rival(ours[d]));
  return ahead;
}

}  // namespace amazons::AMAZONS_ISA
