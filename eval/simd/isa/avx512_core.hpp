#pragma once

#include <cstdint>

#include "eval/simd/primitives.hpp"

// What every processor with AVX-512 has. The intrinsics come from the file that includes this one,
// so that a test can supply emulated ones.
namespace amazons::AMAZONS_ISA {

inline bool any(Lanes lanes) {
  return _mm512_test_epi32_mask(as<__m512i>(lanes), as<__m512i>(lanes)) != 0;
}

inline BitSum add_bits(Lanes a, Lanes b, Lanes c) {
  // The instruction overwrites its first operand, so the carry is derived from the sum to spare a
  // copy: where b and c differ, it is the sum's opposite.
  const __m512i ones =
      _mm512_ternarylogic_epi32(as<__m512i>(a), as<__m512i>(b), as<__m512i>(c), 0x96);
  const __m512i twos = _mm512_ternarylogic_epi32(as<__m512i>(b), as<__m512i>(c), ones, 0xd4);
  return {as<Lanes>(ones), as<Lanes>(twos)};
}

inline Bytes spread_bits(std::uint64_t bits) { return as<Bytes>(_mm512_movm_epi8(bits)); }

inline Lanes dot_two_bytes(Lanes inputs, Lanes weights) {
  return as<Lanes>(_mm512_maddubs_epi16(as<__m512i>(inputs), as<__m512i>(weights)));
}

inline Pairs dot_two_lanes(Lanes inputs, Lanes weights) {
  return as<Pairs>(_mm512_madd_epi16(as<__m512i>(inputs), as<__m512i>(weights)));
}

inline Pairs add_neighbours(Pairs a, Pairs b) {
  const Pairs even{0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30};
  return as<Pairs>(_mm512_permutex2var_epi32(as<__m512i>(a), as<__m512i>(even), as<__m512i>(b))) +
         as<Pairs>(
             _mm512_permutex2var_epi32(as<__m512i>(a), as<__m512i>(even + 1), as<__m512i>(b)));
}

}  // namespace amazons::AMAZONS_ISA
