#pragma once

#include <cstring>

// Stand-ins for <bit>.
namespace amazons::std {

enum class endian { little = __ORDER_LITTLE_ENDIAN__, native = __BYTE_ORDER__ };

template <typename To, typename From>
To bit_cast(const From& from) {
  static_assert(sizeof(To) == sizeof(From));
  To to;
  memcpy(static_cast<void*>(&to), &from, sizeof to);
  return to;
}

template <typename T>
constexpr int kBitsIn = 8 * sizeof(T);

template <typename T>
constexpr int popcount(T bits) {
  return __builtin_popcountll(bits);
}

template <typename T>
constexpr int bit_width(T bits) {
  return bits == 0 ? 0 : 64 - __builtin_clzll(bits);
}

template <typename T>
constexpr T bit_floor(T bits) {
  return bits == 0 ? 0 : T{1} << (bit_width(bits) - 1);
}

template <typename T>
constexpr int countl_zero(T bits) {
  return kBitsIn<T> - bit_width(bits);
}

template <typename T>
constexpr int countr_zero(T bits) {
  return bits == 0 ? kBitsIn<T> : __builtin_ctzll(bits);
}

template <typename T>
constexpr int countl_one(T bits) {
  return countl_zero(static_cast<T>(~bits));
}

template <typename T>
constexpr int countr_one(T bits) {
  return countr_zero(static_cast<T>(~bits));
}

template <typename T>
constexpr T rotl(T bits, int by) {
  return bits << (by & (kBitsIn<T> - 1)) | bits >> (-by & (kBitsIn<T> - 1));
}

}  // namespace amazons::std
