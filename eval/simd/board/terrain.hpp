#pragma once

#include "eval/simd/board/batch.hpp"

namespace amazons::AMAZONS_ISA {

// Where the neighbours on one rank, between those on two others, do not all hang together.
inline Lanes parts_neighbours(Lanes below, Lanes level, Lanes above) {
  const Lanes east = level >> 1;
  const Lanes west = level << 1;
  // Going round the square, a group of neighbours starts after each of these.
  const Lanes after_north = ~above & (above >> 1 | east);
  const Lanes after_east = ~east & (below >> 1 | below);
  const Lanes after_south = ~below & (below << 1 | west);
  const Lanes after_west = ~west & (above << 1 | above);
  return (after_north & after_east) | (after_south & after_west) |
         ((after_north | after_east) & (after_south | after_west));
}

// The empty squares by what surrounds them. Amazons count as space, as they can move away.
template <int Side>
struct Terrain {
  explicit Terrain(const Batch<Side>& batch) {
    const Plane<Side> space = batch.empty | batch.team | rival(batch.team);
    Plane<Side> one;
    Plane<Side> two;
    Plane<Side> few;
    Plane<Side> all;
    Plane<Side> parted;
#pragma GCC unroll 10
    for (int rank = 0; rank < Side; ++rank) {
      const Lanes below = rank > 0 ? space[rank - 1] : Lanes{};
      const Lanes above = rank + 1 < Side ? space[rank + 1] : Lanes{};
      const BitSum south = add_bits(below << 1, below, below >> 1);
      const BitSum north = add_bits(above << 1, above, above >> 1);
      const BitSum level = add_bits(space[rank] << 1, space[rank] >> 1, Lanes{});
      const BitSum low = add_bits(south.ones, north.ones, level.ones);
      const BitSum high = add_bits(south.twos, north.twos, level.twos);
      const Lanes four_or_more = high.twos | (high.ones & low.twos);
      const Lanes two_or_more = high.twos | high.ones | low.twos;
      few[rank] = batch.empty[rank] & ~four_or_more;
      one[rank] = few[rank] & ~two_or_more;
      two[rank] = few[rank] & two_or_more & ~low.ones;
      all[rank] = batch.empty[rank] & high.twos & high.ones & low.twos;
      parted[rank] = batch.empty[rank] & parts_neighbours(below, space[rank], above);
    }
    dead_ends = pack(one);
    passages = pack(two);
    narrow = pack(few);
    open = pack(all);
    necks = pack(parted);
  }

  Packed<Side> dead_ends;  // at most one neighbour
  Packed<Side> passages;   // two
  Packed<Side> narrow;     // at most three
  Packed<Side> open;       // all eight
  Packed<Side> necks;      // an arrow here may split a region
};

}  // namespace amazons::AMAZONS_ISA
