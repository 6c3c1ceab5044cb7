#pragma once

#include <cstdint>

#include "eval/simd/vectors.hpp"

// The operations for which processors have instructions that a compiler does not find. These are
// their portable versions. They are templates only so that a plain function of the same name in
// isa/ takes their place, which is also why none of them may call another.
namespace amazons::AMAZONS_ISA {

template <typename = void>
inline bool any(Lanes lanes) {
  std::uint32_t bits = 0;
  for (int i = 0; i < kPairs; ++i) bits |= as<Pairs>(lanes)[i];
  return bits != 0;
}

// Exchanges the two lanes of each pair.
template <typename = void>
inline Lanes swap_lanes(Lanes lanes) {
  return as<Lanes>(as<Pairs>(lanes) << 16 | as<Pairs>(lanes) >> 16);
}

struct BitSum {
  Lanes ones;
  Lanes twos;
};

// Adds three one-bit numbers in every bit position.
template <typename = void>
inline BitSum add_bits(Lanes a, Lanes b, Lanes c) {
  return {a ^ b ^ c, (a & b) | ((a ^ b) & c)};
}

// The number of bits in each byte, times 2^shift.
template <typename = void>
inline Lanes count_bits(Lanes bits, int shift) {
  bits -= (bits >> 1) & 0x5555;
  bits = (bits & 0x3333) + ((bits >> 2) & 0x3333);
  return ((bits + (bits >> 4)) & 0x0f0f) << shift;
}

// Whether count_bits() is a single instruction.
template <typename = void>
constexpr bool has_bit_count() {
  return false;
}

// All ones in the bytes whose bit is set.
template <typename = void>
inline Bytes spread_bits(std::uint64_t bits) {
  using Eights = std::uint64_t __attribute__((vector_size(kVectorBytes)));
  Eights eights{};
  for (int i = 0; i < kVectorBytes / 8; ++i)
    eights[i] = (bits >> 8 * i & 0xff) * 0x0101010101010101;
  return as<Bytes>(as<Bytes>(eights & 0x8040201008040201) != 0);
}

// In each lane: two inputs of up to 127 times two signed bytes, added.
template <typename = void>
inline Lanes dot_two_bytes(Lanes inputs, Lanes weights) {
  const auto low = as<Lanes>(as<SignedLanes>(weights << 8) >> 8);
  const auto high = as<Lanes>(as<SignedLanes>(weights) >> 8);
  return (inputs & 0xff) * low + (inputs >> 8) * high;
}

// In each pair of lanes: adds four such products to the sum. Only for processors that have it.
template <typename = void>
inline Pairs add_dot_four_bytes(Pairs sums, Lanes inputs, Lanes weights) = delete;

template <typename = void>
constexpr bool has_dot_four_bytes() {
  return false;
}

// In each pair of lanes: two signed inputs times two signed weights, added.
template <typename = void>
inline Pairs dot_two_lanes(Lanes inputs, Lanes weights) {
  const auto a = as<Pairs>(inputs);
  const auto b = as<Pairs>(weights);
  return as<Pairs>(as<SignedPairs>(a << 16) >> 16) * as<Pairs>(as<SignedPairs>(b << 16) >> 16) +
         as<Pairs>(as<SignedPairs>(a) >> 16) * as<Pairs>(as<SignedPairs>(b) >> 16);
}

// The sums of each two neighbours: those of `a`, and then those of `b`.
template <typename = void>
inline Pairs add_neighbours(Pairs a, Pairs b) {
  Pairs sums{};
  for (int i = 0; i < kPairs / 2; ++i) {
    sums[i] = a[2 * i] + a[2 * i + 1];
    sums[kPairs / 2 + i] = b[2 * i] + b[2 * i + 1];
  }
  return sums;
}

}  // namespace amazons::AMAZONS_ISA
