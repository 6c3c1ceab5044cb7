#include "eval/simd/target.hpp"

#if defined(__x86_64__)

#include <immintrin.h>

#define AMAZONS_ISA avx2
#define AMAZONS_VECTOR_BYTES 32
AMAZONS_BEGIN_TARGET("avx2,bmi,bmi2,popcnt")

#include "eval/simd/primitives.hpp"

namespace amazons::avx2 {

inline bool any(Lanes lanes) {
  return _mm256_testz_si256(as<__m256i>(lanes), as<__m256i>(lanes)) == 0;
}

inline Lanes swap_lanes(Lanes lanes) {
  const __m256i order = _mm256_setr_epi64x(0x0504070601000302, 0x0d0c0f0e09080b0a,
                                           0x0504070601000302, 0x0d0c0f0e09080b0a);
  return as<Lanes>(_mm256_shuffle_epi8(as<__m256i>(lanes), order));
}

inline Lanes count_bits(Lanes bits, int shift) {
  const __m256i by_nibble = _mm256_setr_epi64x(0x0302020102010100, 0x0403030203020201,
                                               0x0302020102010100, 0x0403030203020201)
                            << shift;
  return as<Lanes>(_mm256_shuffle_epi8(by_nibble, as<__m256i>(bits & 0x0f0f))) +
         as<Lanes>(_mm256_shuffle_epi8(by_nibble, as<__m256i>(bits >> 4 & 0x0f0f)));
}

inline Bytes spread_bits(std::uint64_t bits) {
  constexpr std::int64_t kEveryByte = 0x0101010101010101;
  const __m256i eights =
      _mm256_shuffle_epi8(_mm256_set1_epi32(static_cast<int>(bits)),
                          _mm256_setr_epi64x(0, kEveryByte, 2 * kEveryByte, 3 * kEveryByte));
  const __m256i own_bit = _mm256_set1_epi64x(static_cast<std::int64_t>(0x8040201008040201));
  return as<Bytes>(_mm256_cmpeq_epi8(eights & own_bit, own_bit));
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

}  // namespace amazons::avx2

#include "eval/simd/isa/entry_points.hpp"

AMAZONS_END_TARGET
#undef AMAZONS_ISA
#undef AMAZONS_VECTOR_BYTES

const amazons::Kernel* amazons::avx2_kernel() {
  const bool runs_here = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                         __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
  return runs_here ? &avx2::kKernel : nullptr;
}

#else
const amazons::Kernel* amazons::avx2_kernel() { return nullptr; }
#endif
