#include "eval/simd/kernel.hpp"

#ifdef AMAZONS_HAS_AVX2_KERNEL

#include <immintrin.h>

// Only what is defined between these pragmas uses AVX2, and all of it has internal linkage.
#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2,bmi,bmi2,popcnt"))), apply_to = function)
#else
#pragma GCC push_options
#pragma GCC target("avx2,bmi,bmi2,popcnt")
#endif

namespace amazons::avx2 {
namespace {

constexpr int kLanes = 16;

#include "eval/simd/lanes.inc"

__m256i raw(Lanes lanes) { return reinterpret_cast<__m256i>(lanes); }

bool any(Lanes lanes) { return _mm256_testz_si256(raw(lanes), raw(lanes)) == 0; }

Lanes count_bits_by_byte(Lanes bits) {
  const __m256i by_nibble =
      _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
  return reinterpret_cast<Lanes>(_mm256_shuffle_epi8(by_nibble, raw(bits & 0x0f0f))) +
         reinterpret_cast<Lanes>(_mm256_shuffle_epi8(by_nibble, raw((bits >> 4) & 0x0f0f)));
}

Bytes spread_bits(std::uint32_t bits) {
  constexpr std::int64_t kEveryByte = 0x0101010101010101;
  const __m256i eights =
      _mm256_shuffle_epi8(_mm256_set1_epi32(static_cast<int>(bits)),
                          _mm256_setr_epi64x(0, kEveryByte, 2 * kEveryByte, 3 * kEveryByte));
  const __m256i own_bit = _mm256_set1_epi64x(static_cast<std::int64_t>(0x8040201008040201));
  return reinterpret_cast<Bytes>(_mm256_cmpeq_epi8(eights & own_bit, own_bit));
}

Lanes dot_bytes(Lanes inputs, Lanes weights) {
  return reinterpret_cast<Lanes>(_mm256_maddubs_epi16(raw(inputs), raw(weights)));
}

Sums dot_words(Lanes inputs, Lanes weights) {
  return reinterpret_cast<Sums>(_mm256_madd_epi16(raw(inputs), raw(weights)));
}

std::int32_t total(Sums sums) {
  sums += __builtin_shufflevector(sums, sums, 4, 5, 6, 7, 0, 1, 2, 3);
  sums += __builtin_shufflevector(sums, sums, 2, 3, 0, 1, 6, 7, 4, 5);
  sums += __builtin_shufflevector(sums, sums, 1, 0, 3, 2, 5, 4, 7, 6);
  return static_cast<std::int32_t>(sums[0]);
}

#include "eval/simd/kernel.inc"

}  // namespace
}  // namespace amazons::avx2

#ifdef __clang__
#pragma clang attribute pop
#else
#pragma GCC pop_options
#endif

const amazons::Kernel amazons::kAvx2Kernel = amazons::avx2::kKernel;

#endif
