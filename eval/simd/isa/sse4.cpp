#include "eval/simd/target.hpp"

#if defined(__x86_64__)

#include <immintrin.h>

#define AMAZONS_ISA sse4
#define AMAZONS_VECTOR_BYTES 16
AMAZONS_BEGIN_TARGET("sse4.2,popcnt")

#include "eval/simd/primitives.hpp"

namespace amazons::sse4 {

inline bool any(Lanes lanes) {
  return _mm_testz_si128(as<__m128i>(lanes), as<__m128i>(lanes)) == 0;
}

inline Lanes swap_lanes(Lanes lanes) {
  const __m128i order = _mm_set_epi64x(0x0d0c0f0e09080b0a, 0x0504070601000302);
  return as<Lanes>(_mm_shuffle_epi8(as<__m128i>(lanes), order));
}

inline Lanes count_bits(Lanes bits, int shift) {
  const __m128i by_nibble = _mm_set_epi64x(0x0403030203020201, 0x0302020102010100) << shift;
  return as<Lanes>(_mm_shuffle_epi8(by_nibble, as<__m128i>(bits & 0x0f0f))) +
         as<Lanes>(_mm_shuffle_epi8(by_nibble, as<__m128i>(bits >> 4 & 0x0f0f)));
}

inline Bytes spread_bits(std::uint64_t bits) {
  const __m128i eights = _mm_shuffle_epi8(_mm_cvtsi32_si128(static_cast<int>(bits)),
                                          _mm_set_epi64x(0x0101010101010101, 0));
  const __m128i own_bit = _mm_set1_epi64x(static_cast<std::int64_t>(0x8040201008040201));
  return as<Bytes>(_mm_cmpeq_epi8(eights & own_bit, own_bit));
}

inline Lanes dot_two_bytes(Lanes inputs, Lanes weights) {
  return as<Lanes>(_mm_maddubs_epi16(as<__m128i>(inputs), as<__m128i>(weights)));
}

inline Pairs dot_two_lanes(Lanes inputs, Lanes weights) {
  return as<Pairs>(_mm_madd_epi16(as<__m128i>(inputs), as<__m128i>(weights)));
}

inline Pairs add_neighbours(Pairs a, Pairs b) {
  return as<Pairs>(_mm_hadd_epi32(as<__m128i>(a), as<__m128i>(b)));
}

}  // namespace amazons::sse4

#include "eval/simd/isa/entry_points.hpp"

AMAZONS_END_TARGET
#undef AMAZONS_ISA
#undef AMAZONS_VECTOR_BYTES

const amazons::Kernel* amazons::sse4_kernel() {
  const bool runs_here = __builtin_cpu_supports("sse4.2") && __builtin_cpu_supports("popcnt");
  return runs_here ? &sse4::kKernel : nullptr;
}

#else
const amazons::Kernel* amazons::sse4_kernel() { return nullptr; }
#endif
