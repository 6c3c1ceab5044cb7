#pragma once

#include "eval/simd/primitives.hpp"

// What AVX2 does as well as any later instruction set on vectors of 256 bits.
namespace amazons::AMAZONS_ISA {

inline bool any(Lanes lanes) {
  return _mm256_testz_si256(as<__m256i>(lanes), as<__m256i>(lanes)) == 0;
}

inline Lanes swap_lanes(Lanes lanes) {
  const __m256i order = _mm256_setr_epi64x(0x0504070601000302, 0x0d0c0f0e09080b0a,
                                           0x0504070601000302, 0x0d0c0f0e09080b0a);
  return as<Lanes>(_mm256_shuffle_epi8(as<__m256i>(lanes), order));
}

inline Lanes dot_two_bytes(Lanes inputs, Lanes weights) {
  return as<Lanes>(_mm256_maddubs_epi16(as<__m256i>(inputs), as<__m256i>(weights)));
}

inline Pairs dot_two_lanes(Lanes inputs, Lanes weights) {
  return as<Pairs>(_mm256_madd_epi16(as<__m256i>(inputs), as<__m256i>(weights)));
}

inline Pairs add_neighbours(Pairs a, Pairs b) {
  const __m256i by_half = _mm256_hadd_epi32(as<__m256i>(a), as<__m256i>(b));
  return as<Pairs>(_mm256_permute4x64_epi64(by_half, 0b11'01'10'00));
}

}  // namespace amazons::AMAZONS_ISA
