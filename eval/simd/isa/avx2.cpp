#include "eval/simd/target.hpp"

#if defined(__x86_64__)

#include <immintrin.h>

#define AMAZONS_ISA avx2
#define AMAZONS_VECTOR_BYTES 32
AMAZONS_BEGIN_TARGET("avx2,bmi,bmi2,popcnt")

#include "eval/simd/isa/avx2_core.hpp"

namespace amazons::avx2 {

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
