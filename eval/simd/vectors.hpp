#pragma once

#include <cstdint>
#include <cstring>

#ifndef AMAZONS_ISA
#define AMAZONS_ISA portable
#define AMAZONS_VECTOR_BYTES 16
#endif

// The vector types, and what any compiler does well with them. Unsigned arithmetic wraps alike
// everywhere, so even a nonsensical network scores the same on every kernel.
namespace amazons::AMAZONS_ISA {

inline constexpr int kVectorBytes = AMAZONS_VECTOR_BYTES;
inline constexpr int kLanes = kVectorBytes / 2;
inline constexpr int kPairs = kVectorBytes / 4;

using Bytes = std::uint8_t __attribute__((vector_size(kVectorBytes)));
using Lanes = std::uint16_t __attribute__((vector_size(kVectorBytes)));
using Pairs = std::uint32_t __attribute__((vector_size(kVectorBytes)));  // of lanes
using SignedBytes = std::int8_t __attribute__((vector_size(kVectorBytes)));
using SignedLanes = std::int16_t __attribute__((vector_size(kVectorBytes)));
using SignedPairs = std::int32_t __attribute__((vector_size(kVectorBytes)));

// The same bits as another kind of vector.
template <typename To, typename From>
[[gnu::always_inline]] inline To as(From vector) {
  return reinterpret_cast<To>(vector);
}

template <typename Value = Lanes>
[[gnu::always_inline]] inline Value load(const void* source) {
  Value value;
  std::memcpy(&value, source, sizeof value);
  return value;
}

// For the weights. Unless it knows them to be aligned, g++ 7 loads them in halves, and SSE cannot
// multiply straight from memory.
[[gnu::always_inline]] inline Lanes load_aligned(const void* source) {
  return load(__builtin_assume_aligned(source, kVectorBytes));
}

template <typename Value>
[[gnu::always_inline]] inline void store(void* target, Value value) {
  std::memcpy(target, &value, sizeof value);
}

inline Lanes splat(int value) { return Lanes{} + static_cast<std::uint16_t>(value); }
inline Lanes splat_pair(std::uint32_t pair) { return as<Lanes>(Pairs{} + pair); }

// All ones in the lanes where the two are equal.
inline Lanes equal(Lanes a, Lanes b) { return as<Lanes>(a == b); }

inline Lanes blend(Lanes mask, Lanes chosen, Lanes otherwise) {
  return (chosen & mask) | (otherwise & ~mask);
}

// The first lane of each pair from one vector, and the second from the other.
inline Lanes mix_lanes(Lanes first, Lanes second) {
  return blend(splat_pair(0xffff), first, second);
}

// These three read the lanes as signed.
inline Lanes larger(Lanes a, Lanes b) {
  const auto x = as<SignedLanes>(a);
  const auto y = as<SignedLanes>(b);
  return as<Lanes>(x > y ? x : y);
}

inline Lanes smaller(Lanes a, Lanes b) {
  const auto x = as<SignedLanes>(a);
  const auto y = as<SignedLanes>(b);
  return as<Lanes>(x < y ? x : y);
}

inline Lanes rectify(Lanes lanes) { return larger(lanes, Lanes{}); }

inline SignedPairs larger(SignedPairs a, SignedPairs b) { return a > b ? a : b; }
inline SignedPairs smaller(SignedPairs a, SignedPairs b) { return a < b ? a : b; }

// A few vectors that are handled as one value.
template <int Size>
struct Words {
  Lanes word[Size];

  // Left to itself, GCC copies these with string instructions, which halves the speed.
  Words() = default;
  [[gnu::always_inline]] Words(const Words& other) { *this = other; }
  [[gnu::always_inline]] Words& operator=(const Words& other) {  // NOLINT(*-self-assignment)
#pragma GCC unroll 10
    for (int i = 0; i < Size; ++i) word[i] = other[i];
    return *this;
  }
  [[gnu::always_inline]] static Words none() {
    Words words;
#pragma GCC unroll 10
    for (int i = 0; i < Size; ++i) words[i] = Lanes{};
    return words;
  }

  [[gnu::always_inline]] Lanes& operator[](int i) { return word[i]; }
  [[gnu::always_inline]] const Lanes& operator[](int i) const { return word[i]; }

  [[gnu::always_inline]] Words operator&(const Words& other) const {
    Words both;
#pragma GCC unroll 10
    for (int i = 0; i < Size; ++i) both[i] = word[i] & other[i];
    return both;
  }
  [[gnu::always_inline]] Words operator|(const Words& other) const {
    Words either;
#pragma GCC unroll 10
    for (int i = 0; i < Size; ++i) either[i] = word[i] | other[i];
    return either;
  }
  [[gnu::always_inline]] Words without(const Words& other) const {
    Words rest;
#pragma GCC unroll 10
    for (int i = 0; i < Size; ++i) rest[i] = word[i] & ~other[i];
    return rest;
  }
  [[gnu::always_inline]] void operator|=(const Words& other) { *this = *this | other; }
  [[gnu::always_inline]] Lanes merged() const {
    Lanes bits = word[0];
#pragma GCC unroll 10
    for (int i = 1; i < Size; ++i) bits |= word[i];
    return bits;
  }
};

}  // namespace amazons::AMAZONS_ISA
