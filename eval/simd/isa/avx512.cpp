#include "eval/simd/target.hpp"

#if defined(__x86_64__)

#include <immintrin.h>

#define AMAZONS_ISA avx512
#define AMAZONS_VECTOR_BYTES 64
AMAZONS_BEGIN_TARGET("avx512f,avx512bw,avx512dq,avx512vl,bmi,bmi2,popcnt")

#include "eval/simd/isa/avx512_core.hpp"

namespace amazons::avx512 {

inline Lanes count_bits(Lanes bits, int shift) {
  const __m512i by_nibble = _mm512_set4_epi32(0x04030302, 0x03020201, 0x03020201, 0x02010100)
                            << shift;
  return as<Lanes>(_mm512_shuffle_epi8(by_nibble, as<__m512i>(bits & 0x0f0f))) +
         as<Lanes>(_mm512_shuffle_epi8(by_nibble, as<__m512i>(bits >> 4 & 0x0f0f)));
}

}  // namespace amazons::avx512

#include "eval/simd/isa/entry_points.hpp"

AMAZONS_END_TARGET
#undef AMAZONS_ISA
#undef AMAZONS_VECTOR_BYTES

const amazons::Kernel* amazons::avx512_kernel() {
  const bool runs_here = __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") &&
                         __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("bmi2");
  return runs_here ? &avx512::kKernel : nullptr;
}

#else
const amazons::Kernel* amazons::avx512_kernel() { return nullptr; }
#endif
