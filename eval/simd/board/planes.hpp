#pragma once

#include "eval/simd/primitives.hpp"

// Sets of squares for many positions at once. A position has a pair of lanes, one for each side:
// first the side to move. So code is written for "our" side alone and does both, and the other
// side's sets are the same vectors with their lanes swapped. `Side` is 8 or 10, the smallest frame
// that holds the board.
namespace amazons::AMAZONS_ISA {

// A word for each rank, file a in bit 0: the form for moving.
template <int Side>
using Plane = Words<Side>;

// The same squares in fewer words: the form for combining and counting.
template <int Side>
using Packed = Words<(Side * Side + 15) / 16>;

[[gnu::always_inline]] inline Packed<8> pack(const Plane<8>& plane) {
  Packed<8> packed;
#pragma GCC unroll 4
  for (int i = 0; i < 4; ++i) packed[i] = plane[i] | plane[i + 4] << 8;
  return packed;
}

[[gnu::always_inline]] inline Packed<10> pack(const Plane<10>& plane) {
  Packed<10> packed;
#pragma GCC unroll 3
  for (int i = 0; i < 3; ++i) {
    packed[i] = plane[i] | plane[i + 7] << 10;
    packed[i + 3] = plane[i + 3] | (plane[i + 7] & 0x3c0) << 4;
  }
  packed[6] = plane[6];
  return packed;
}

// The other side's set.
template <int Size>
[[gnu::always_inline]] inline Words<Size> rival(const Words<Size>& ours) {
  Words<Size> theirs;
#pragma GCC unroll 10
  for (int i = 0; i < Size; ++i) theirs[i] = swap_lanes(ours[i]);
  return theirs;
}

// The size of a set, as the sum of each lane's two bytes. Where counting bits takes several
// instructions, it pays to add the words up bit by bit first.
template <int Size>
[[gnu::always_inline]] inline Lanes count_by_byte(const Words<Size>& set) {
  if constexpr (has_bit_count()) {
    Lanes sum = count_bits(set[0], 0);
#pragma GCC unroll 7
    for (int i = 1; i < Size; ++i) sum += count_bits(set[i], 0);
    return sum;
  } else if constexpr (Size == 4) {
    const BitSum sum = add_bits(set[0], set[1], set[2]);
    return count_bits(sum.ones, 0) + count_bits(set[3], 0) + count_bits(sum.twos, 1);
  } else {
    static_assert(Size == 7);
    const BitSum a = add_bits(set[0], set[1], set[2]);
    const BitSum b = add_bits(set[3], set[4], a.ones);
    const BitSum c = add_bits(set[5], set[6], b.ones);
    const BitSum high = add_bits(a.twos, b.twos, c.twos);
    return count_bits(c.ones, 0) + count_bits(high.ones, 1) + count_bits(high.twos, 2);
  }
}

inline Lanes add_bytes(Lanes lanes) { return dot_two_bytes(lanes, splat(0x0101)); }

template <int Size>
[[gnu::always_inline]] inline Lanes count(const Words<Size>& set) {
  return add_bytes(count_by_byte(set));
}

}  // namespace amazons::AMAZONS_ISA
