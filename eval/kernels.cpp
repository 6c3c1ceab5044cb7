#include "eval/kernels.hpp"

namespace amazons {

const std::vector<NamedKernel>& usable_kernels() {
  static const std::vector<NamedKernel> usable = [] {
    std::vector<NamedKernel> kernels{
        {Simd::kAvx512, avx512_vnni_kernel()}, {Simd::kAvx512, avx512_kernel()},
        {Simd::kAvx512, avx512_half_kernel()}, {Simd::kAvx2, avx2_kernel()},
        {Simd::kSse4, sse4_kernel()},          {Simd::kNeon, neon_kernel()},
        {Simd::kWasm, wasm_kernel()},          {Simd::kPortable, portable_kernel()},
    };
    std::erase_if(kernels, [](const NamedKernel& named) { return named.kernel == nullptr; });
    return kernels;
  }();
  return usable;
}

const Kernel* kernel_for_half_batch(const Kernel* kernel) {
  if (kernel != avx512_vnni_kernel() && kernel != avx512_kernel()) return kernel;
  return avx512_half_kernel() != nullptr ? avx512_half_kernel() : avx2_kernel();
}

}  // namespace amazons
