#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <span>

#include "engine/position.hpp"
#include "eval/simd/board/planes.hpp"

namespace amazons::AMAZONS_ISA {

// A square as a lane holds it: its file as a single bit, and its rank above that. No square is 0.
inline constexpr int kSpotRankShift = 12;
inline constexpr auto kSpots = [] {
  std::array<std::uint16_t, Square::kSlots + 1> spots{};
  for (int index = 0; index < Square::kSlots; ++index)
    spots[index] = 1 << index % Square::kStride | index / Square::kStride << kSpotRankShift;
  return spots;
}();

inline Lanes file_bit_of(Lanes spot) { return spot & splat((1 << kSpotRankShift) - 1); }
inline Lanes file_of(Lanes spot) { return add_bytes(count_bits(file_bit_of(spot) - 1, 0)); }
inline Lanes rank_of(Lanes spot) { return spot >> kSpotRankShift; }

template <int Side>
[[gnu::always_inline]] inline Plane<Side> plane_of(Lanes spot) {
  Plane<Side> plane;
#pragma GCC unroll 10
  for (int rank = 0; rank < Side; ++rank)
    plane[rank] = file_bit_of(spot) & equal(rank_of(spot), splat(rank));
  return plane;
}

// Up to kPairs positions on one board. Spare lanes repeat the first, so that they never prolong a
// flood.
template <int Side>
struct Batch {
  explicit Batch(std::span<const Position> positions) : size(positions.front().size()) {
    assert(positions.size() <= kPairs);
    for (Lanes& spot : spots) spot = Lanes{};
    for (std::size_t lane = 0; lane < kLanes; ++lane) {
      const Position& position = positions[lane / 2 < positions.size() ? lane / 2 : 0];
      const Color mover = position.side_to_move();
      int count = 0;
      for (const Square square : position.amazons(lane % 2 == 0 ? mover : opponent(mover)))
        spots[count++][lane] = kSpots[square.index()];
      note_army(count);
      for (int rank = 0; rank < Side; ++rank) empty[rank][lane] = position.empty().row(rank);
    }
    place_amazons();
  }

  // The positions after these moves.
  Batch(const Position& parent, std::span<const Move> moves) : size(parent.size()) {
    assert(!moves.empty() && moves.size() <= kPairs);
    std::uint32_t steps[kPairs];
    std::uint32_t arrows[kPairs];
    for (std::size_t i = 0; i < kPairs; ++i) {
      const Move& move = moves[i < moves.size() ? i : 0];
      steps[i] = kSpots[move.from.index()] * 0x10000U | kSpots[move.to.index()];
      arrows[i] = kSpots[move.arrow.index()];
    }
    // The side that moved has the second lane.
    const Lanes from = load(steps) & splat_pair(0xffff0000);
    const Lanes change = from ^ as<Lanes>(load<Pairs>(steps) << 16);
    std::uint32_t before[kMaxAmazons] = {};
    for (int side = 0; side < 2; ++side) {
      const Color mover = parent.side_to_move();
      int count = 0;
      for (const Square square : parent.amazons(side == 0 ? opponent(mover) : mover))
        before[count++] |= std::uint32_t{kSpots[square.index()]} << 16 * side;
      note_army(count);
    }
    for (int i = 0; i < army; ++i) {
      const Lanes spot = splat_pair(before[i]);
      spots[i] = spot ^ (change & equal(spot, from));
    }
    place_amazons();

    const Bitboard space = parent.empty() | parent.amazons();
    const Plane<Side> taken = team | plane_of<Side>(load(arrows));
#pragma GCC unroll 10
    for (int rank = 0; rank < Side; ++rank)
      empty[rank] = splat(space.row(rank)) & ~(taken[rank] | swap_lanes(taken[rank]));
  }

  void note_army(int count) {
    are_armies_equal = are_armies_equal && (army < 0 || army == count);
    army = std::max(army, count);
  }

  void place_amazons() {
    auto all = Plane<Side>::none();
    for (int i = 0; i < army; ++i) all |= amazons[i] = plane_of<Side>(spots[i]);
    team = all;
  }

  Lanes spots[kMaxAmazons];  // a smaller army is filled up with no square
  Plane<Side> amazons[kMaxAmazons];
  Plane<Side> team;
  Plane<Side> empty;
  int army = -1;  // the larger one's size
  bool are_armies_equal = true;
  BoardSize size;
};

}  // namespace amazons::AMAZONS_ISA
