#include "tests/eval/tested_kernels.hpp"

#include "eval/simd/target.hpp"

// SIMDe stands in for the newest instructions, which few machines and no emulator have.
#ifdef AMAZONS_EMULATE_AVX512
#define SIMDE_ENABLE_NATIVE_ALIASES
#include <simde/x86/avx512.h>
// SIMDe 0.7 gives this alias the wrong arguments.
#undef _mm512_madd_epi16
#define _mm512_madd_epi16 simde_mm512_madd_epi16  // NOLINT(bugprone-reserved-identifier)

#define AMAZONS_ISA emulated
#define AMAZONS_VECTOR_BYTES 64
#include "eval/simd/isa/avx512_extensions.hpp"
// The kernel comes after its primitives.
#include "eval/simd/isa/entry_points.hpp"
#endif

std::vector<amazons::NamedKernel> amazons::testing::tested_kernels() {
  std::vector<NamedKernel> kernels = usable_kernels();
#ifdef AMAZONS_EMULATE_AVX512
  kernels.push_back({Simd::kAvx512, &emulated::kKernel});
#endif
  return kernels;
}
