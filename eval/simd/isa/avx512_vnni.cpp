#include "eval/simd/target.hpp"

#if defined(__x86_64__) && (__GNUC__ >= 9 || defined(__clang__))

#include <immintrin.h>

#define AMAZONS_ISA avx512_vnni
#define AMAZONS_VECTOR_BYTES 64
AMAZONS_BEGIN_TARGET("avx512f,avx512bw,avx512dq,avx512vl,avx512vnni,avx512bitalg,bmi,bmi2,popcnt")

#include "eval/simd/isa/avx512_extensions.hpp"

#include "eval/simd/isa/entry_points.hpp"

AMAZONS_END_TARGET
#undef AMAZONS_ISA
#undef AMAZONS_VECTOR_BYTES

const amazons::Kernel* amazons::avx512_vnni_kernel() {
  const bool runs_here = avx512_kernel() != nullptr && __builtin_cpu_supports("avx512vnni") &&
                         __builtin_cpu_supports("avx512bitalg");
  return runs_here ? &avx512_vnni::kKernel : nullptr;
}

#else
const amazons::Kernel* amazons::avx512_vnni_kernel() { return nullptr; }
#endif
