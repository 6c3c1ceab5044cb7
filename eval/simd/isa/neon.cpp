#include "eval/simd/target.hpp"

// Where the whole build may not assume dot products, GCC can use them here alone, and Linux tells
// whether the processor has them.
#if defined(__aarch64__) && !defined(__ARM_FEATURE_DOTPROD) && defined(__linux__) && \
    !defined(__clang__)
#define AMAZONS_NEON_AT_RUN_TIME
#include <sys/auxv.h>
#endif

#if defined(__ARM_FEATURE_DOTPROD) || defined(AMAZONS_NEON_AT_RUN_TIME)

#include <arm_neon.h>

#define AMAZONS_ISA neon
#define AMAZONS_VECTOR_BYTES 16
#ifdef AMAZONS_NEON_AT_RUN_TIME
AMAZONS_BEGIN_TARGET("arch=armv8.2-a+dotprod")
#endif

#include "eval/simd/primitives.hpp"

namespace amazons::neon {

inline bool any(Lanes lanes) { return vmaxvq_u32(as<uint32x4_t>(lanes)) != 0; }

inline Lanes swap_lanes(Lanes lanes) { return as<Lanes>(vrev32q_u16(as<uint16x8_t>(lanes))); }

constexpr bool has_bit_count() { return true; }

inline Lanes count_bits(Lanes bits, int shift) {
  return as<Lanes>(vcntq_u8(as<uint8x16_t>(bits))) << shift;
}

constexpr bool has_dot_four_bytes() { return true; }

// Inputs are at most 127, so they can be read as signed.
inline Pairs add_dot_four_bytes(Pairs sums, Lanes inputs, Lanes weights) {
  return as<Pairs>(vdotq_s32(as<int32x4_t>(sums), as<int8x16_t>(inputs), as<int8x16_t>(weights)));
}

inline Pairs dot_two_lanes(Lanes inputs, Lanes weights) {
  const auto a = as<int16x8_t>(inputs);
  const auto b = as<int16x8_t>(weights);
  return as<Pairs>(vpaddq_s32(vmull_s16(vget_low_s16(a), vget_low_s16(b)), vmull_high_s16(a, b)));
}

inline Pairs add_neighbours(Pairs a, Pairs b) {
  return as<Pairs>(vpaddq_u32(as<uint32x4_t>(a), as<uint32x4_t>(b)));
}

}  // namespace amazons::neon

#include "eval/simd/isa/entry_points.hpp"

#ifdef AMAZONS_NEON_AT_RUN_TIME
AMAZONS_END_TARGET
#endif
#undef AMAZONS_ISA
#undef AMAZONS_VECTOR_BYTES

const amazons::Kernel* amazons::neon_kernel() {
#ifdef AMAZONS_NEON_AT_RUN_TIME
  if ((getauxval(AT_HWCAP) & HWCAP_ASIMDDP) == 0) return nullptr;
#endif
  return &neon::kKernel;
}

#else
const amazons::Kernel* amazons::neon_kernel() { return nullptr; }
#endif
