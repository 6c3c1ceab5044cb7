// 128-bit vectors in the compiler's own notation, for any processor.
#include "eval/simd/isa/entry_points.hpp"

const amazons::Kernel* amazons::portable_kernel() { return &portable::kKernel; }

#undef AMAZONS_ISA
#undef AMAZONS_VECTOR_BYTES
