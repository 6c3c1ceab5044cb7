#include "eval/simd/target.hpp"

#if defined(__wasm_simd128__)

#include <wasm_simd128.h>

#define AMAZONS_ISA wasm
#define AMAZONS_VECTOR_BYTES 16

#include "eval/simd/primitives.hpp"

namespace amazons::wasm {

inline bool any(Lanes lanes) { return wasm_v128_any_true(as<v128_t>(lanes)); }

inline Lanes swap_lanes(Lanes lanes) {
  return __builtin_shufflevector(lanes, lanes, 1, 0, 3, 2, 5, 4, 7, 6);
}

inline Lanes count_bits(Lanes bits, int shift) {
  return as<Lanes>(wasm_i8x16_popcnt(as<v128_t>(bits))) << shift;
}

inline Bytes spread_bits(std::uint64_t bits) {
  const auto copies = as<Bytes>(wasm_i32x4_splat(static_cast<int>(bits)));
  const Bytes eights =
      __builtin_shufflevector(copies, copies, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1);
  const Bytes own_bit{1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
  return as<Bytes>((eights & own_bit) == own_bit);
}

#ifdef __wasm_relaxed_simd__
// With inputs of up to 127 it is exact.
inline Lanes dot_two_bytes(Lanes inputs, Lanes weights) {
  return as<Lanes>(wasm_i16x8_relaxed_dot_i8x16_i7x16(as<v128_t>(weights), as<v128_t>(inputs)));
}
#endif

inline Pairs dot_two_lanes(Lanes inputs, Lanes weights) {
  return as<Pairs>(wasm_i32x4_dot_i16x8(as<v128_t>(inputs), as<v128_t>(weights)));
}

inline Pairs add_neighbours(Pairs a, Pairs b) {
  return __builtin_shufflevector(a, b, 0, 2, 4, 6) + __builtin_shufflevector(a, b, 1, 3, 5, 7);
}

}  // namespace amazons::wasm

#include "eval/simd/isa/entry_points.hpp"

#undef AMAZONS_ISA
#undef AMAZONS_VECTOR_BYTES

const amazons::Kernel* amazons::wasm_kernel() { return &wasm::kKernel; }

#else
const amazons::Kernel* amazons::wasm_kernel() { return nullptr; }
#endif
