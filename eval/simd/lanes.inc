// The vector types, and the six operations that each instruction set supplies. Unsigned
// arithmetic wraps alike everywhere, so even a nonsensical network scores the same on every kernel.

using Lanes = std::uint16_t __attribute__((vector_size(2 * kLanes)));
using SignedLanes = std::int16_t __attribute__((vector_size(2 * kLanes)));
using Bytes = std::uint8_t __attribute__((vector_size(2 * kLanes)));
using SignedBytes = std::int8_t __attribute__((vector_size(2 * kLanes)));
using Sums = std::uint32_t __attribute__((vector_size(2 * kLanes)));
using SignedSums = std::int32_t __attribute__((vector_size(2 * kLanes)));

bool any(Lanes lanes);
Lanes count_bits_by_byte(Lanes bits);

// All ones in the bytes whose bit is set.
Bytes spread_bits(std::uint32_t bits);

// In each lane: two inputs of up to 127 times two signed bytes, added.
Lanes dot_bytes(Lanes inputs, Lanes weights);

// In each pair of lanes: two signed inputs times two signed weights, added.
Sums dot_words(Lanes inputs, Lanes weights);

std::int32_t total(Sums sums);

Lanes splat(int value) { return Lanes{} + static_cast<std::uint16_t>(value); }

template <typename Value = Lanes>
Value load(const void* source) {
  Value value;
  std::memcpy(&value, source, sizeof value);
  return value;
}

// All ones in the lanes where the two are equal.
Lanes equal(Lanes a, Lanes b) { return reinterpret_cast<Lanes>(a == b); }

Lanes blend(Lanes mask, Lanes chosen, Lanes otherwise) {
  return (chosen & mask) | (otherwise & ~mask);
}

// These three read the lanes as signed.
Lanes larger(Lanes a, Lanes b) {
  const auto x = reinterpret_cast<SignedLanes>(a);
  const auto y = reinterpret_cast<SignedLanes>(b);
  return reinterpret_cast<Lanes>(x > y ? x : y);
}

Lanes smaller(Lanes a, Lanes b) {
  const auto x = reinterpret_cast<SignedLanes>(a);
  const auto y = reinterpret_cast<SignedLanes>(b);
  return reinterpret_cast<Lanes>(x < y ? x : y);
}

Lanes rectify(Lanes lanes) { return larger(lanes, Lanes{}); }
