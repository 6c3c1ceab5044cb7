#pragma once

#include "eval/simd/isa/avx512_core.hpp"

// What Ice Lake, Zen 4 and their successors add to AVX-512.
namespace amazons::AMAZONS_ISA {

constexpr bool has_bit_count() { return true; }

inline Lanes count_bits(Lanes bits, int shift) {
  return as<Lanes>(_mm512_popcnt_epi8(as<__m512i>(bits))) << shift;
}

constexpr bool has_dot_four_bytes() { return true; }

inline Pairs add_dot_four_bytes(Pairs sums, Lanes inputs, Lanes weights) {
  return as<Pairs>(
      _mm512_dpbusd_epi32(as<__m512i>(sums), as<__m512i>(inputs), as<__m512i>(weights)));
}

}  // namespace amazons::AMAZONS_ISA
