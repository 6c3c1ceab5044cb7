#include "eval/simd/kernel.hpp"

// 128-bit vectors in the compiler's own notation, which become SSE2 or NEON.
namespace amazons::portable {
namespace {

constexpr int kLanes = 8;

#include "eval/simd/lanes.inc"

bool any(Lanes lanes) {
  const auto pairs = reinterpret_cast<Sums>(lanes);
  return (pairs[0] | pairs[1] | pairs[2] | pairs[3]) != 0;
}

Lanes count_bits_by_byte(Lanes bits) {
  bits -= (bits >> 1) & 0x5555;
  bits = (bits & 0x3333) + ((bits >> 2) & 0x3333);
  return (bits + (bits >> 4)) & 0x0f0f;
}

Bytes spread_bits(std::uint32_t bits) {
  using Halves = std::uint64_t __attribute__((vector_size(2 * kLanes)));
  constexpr std::uint64_t kEveryByte = 0x0101010101010101;
  const Halves eights{(bits & 0xff) * kEveryByte, (bits >> 8 & 0xff) * kEveryByte};
  return reinterpret_cast<Bytes>(reinterpret_cast<Bytes>(eights & 0x8040201008040201) != 0);
}

Lanes dot_bytes(Lanes inputs, Lanes weights) {
  const auto low = reinterpret_cast<Lanes>(reinterpret_cast<SignedLanes>(weights << 8) >> 8);
  const auto high = reinterpret_cast<Lanes>(reinterpret_cast<SignedLanes>(weights) >> 8);
  return (inputs & 0xff) * low + (inputs >> 8) * high;
}

Sums dot_words(Lanes inputs, Lanes weights) {
  const auto high = [](Sums pairs) {
    return reinterpret_cast<Sums>(reinterpret_cast<SignedSums>(pairs) >> 16);
  };
  const auto a = reinterpret_cast<Sums>(inputs);
  const auto b = reinterpret_cast<Sums>(weights);
  return high(a << 16) * high(b << 16) + high(a) * high(b);
}

std::int32_t total(Sums sums) {
  return static_cast<std::int32_t>(sums[0] + sums[1] + sums[2] + sums[3]);
}

#include "eval/simd/kernel.inc"

}  // namespace
}  // namespace amazons::portable

const amazons::Kernel amazons::kPortableKernel = amazons::portable::kKernel;
