#include "eval/simd/target.hpp"

#if defined(__x86_64__) && (__GNUC__ >= 9 || defined(__clang__))

#include <immintrin.h>

#define AMAZONS_ISA avx512_half
#define AMAZONS_VECTOR_BYTES 32
AMAZONS_BEGIN_TARGET("avx512f,avx512bw,avx512dq,avx512vl,avx512vnni,avx512bitalg,bmi,bmi2,popcnt")

#include "eval/simd/isa/avx2_core.hpp"

// The instructions of avx512_vnni.cpp on vectors of half the width.
namespace amazons::avx512_half {

inline BitSum add_bits(Lanes a, Lanes b, Lanes c) {
  const __m256i ones =
      _mm256_ternarylogic_epi32(as<__m256i>(a), as<__m256i>(b), as<__m256i>(c), 0x96);
  const __m256i twos = _mm256_ternarylogic_epi32(as<__m256i>(b), as<__m256i>(c), ones, 0xd4);
  return {as<Lanes>(ones), as<Lanes>(twos)};
}

inline Bytes spread_bits(std::uint64_t bits) {
  return as<Bytes>(_mm256_movm_epi8(static_cast<std::uint32_t>(bits)));
}

constexpr bool has_bit_count() { return true; }

inline Lanes count_bits(Lanes bits, int shift) {
  return as<Lanes>(_mm256_popcnt_epi8(as<__m256i>(bits))) << shift;
}

constexpr bool has_dot_four_bytes() { return true; }

inline Pairs add_dot_four_bytes(Pairs sums, Lanes inputs, Lanes weights) {
  return as<Pairs>(
      _mm256_dpbusd_epi32(as<__m256i>(sums), as<__m256i>(inputs), as<__m256i>(weights)));
}

}  // namespace amazons::avx512_half

#include "eval/simd/isa/entry_points.hpp"

AMAZONS_END_TARGET
#undef AMAZONS_ISA
#undef AMAZONS_VECTOR_BYTES

const amazons::Kernel* amazons::avx512_half_kernel() {
  return avx512_vnni_kernel() != nullptr ? &avx512_half::kKernel : nullptr;
}

#else
const amazons::Kernel* amazons::avx512_half_kernel() { return nullptr; }
#endif
