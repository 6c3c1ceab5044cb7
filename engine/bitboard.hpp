#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <type_traits>

#include "engine/support/random.hpp"
#include "engine/types.hpp"

namespace amazons {

// A build for every x86 processor would call a library function for std::popcount.
constexpr int count_ones(std::uint64_t bits) {
#if defined(__x86_64__) && !defined(__POPCNT__) && defined(__cpp_lib_is_constant_evaluated)
  if (!std::is_constant_evaluated() && __builtin_expect(__builtin_cpu_supports("popcnt"), 1) != 0) {
    asm volatile("popcnt %0, %0" : "+r"(bits) : : "cc");
    return static_cast<int>(bits);
  }
#endif
  return std::popcount(bits);
}

// A set of squares. Every board sits in the lower left corner of this frame, whose eleventh
// column is never set, so that a sideways shift cannot wrap onto the next rank.
//
//   10 |  99 100 ... 108 | 109
//    2 |  11  12 ...  20 |  21
//    1 |   0   1 ...   9 |  10
//          a   b       j
class Bitboard {
 public:
  __extension__ using Bits = unsigned __int128;

  // Visits the squares from the lowest up.
  class Iterator {
   public:
    constexpr explicit Iterator(Bits bits) : bits_(bits) {}
    constexpr Square operator*() const { return Bitboard(bits_).lowest(); }
    constexpr void operator++() { bits_ &= bits_ - 1; }
    friend constexpr bool operator==(Iterator, Iterator) = default;

   private:
    Bits bits_;
  };

  constexpr Bitboard() = default;
  constexpr explicit Bitboard(Bits bits) : bits_(bits) {}
  constexpr explicit Bitboard(Square square) : bits_(Bits{1} << square.index()) {}

  static constexpr Bitboard rectangle(BoardSize size) {
    Bits bits = 0;
    for (int rank = 0; rank < size.height; ++rank) {
      bits |= Bits{(1U << size.width) - 1} << (rank * Square::kStride);
    }
    return Bitboard(bits);
  }

  constexpr Bits bits() const { return bits_; }
  constexpr bool any() const { return bits_ != 0; }
  constexpr bool none() const { return bits_ == 0; }
  constexpr bool contains(Square square) const { return ((bits_ >> square.index()) & 1) != 0; }
  constexpr int count() const { return count_ones(low()) + count_ones(high()); }
  constexpr std::uint64_t hash() const { return scramble(low() + scramble(high() + 1)); }

  // One rank, with file a in bit 0.
  constexpr std::uint16_t row(int rank) const {
    return static_cast<std::uint16_t>(bits_ >> (rank * Square::kStride)) & ((1U << kMaxSide) - 1);
  }

  // Both need a set that is not empty.
  constexpr Square lowest() const {
    return Square::from_index(low() != 0 ? std::countr_zero(low()) : 64 + std::countr_zero(high()));
  }
  constexpr Square highest() const {
    // No branch, as nothing predicts which half it will be.
    const int in_high = -static_cast<int>(high() != 0);
    const std::uint64_t word = high() | (low() & ~static_cast<std::uint64_t>(in_high));
    return Square::from_index((in_high & 64) + (63 ^ __builtin_clzll(word)));
  }

  constexpr Iterator begin() const { return Iterator(bits_); }
  constexpr Iterator end() const { return Iterator(0); }

  constexpr Bitboard without(Bitboard other) const { return Bitboard(bits_ & ~other.bits_); }
  constexpr Bitboard operator&(Bitboard other) const { return Bitboard(bits_ & other.bits_); }
  constexpr Bitboard operator|(Bitboard other) const { return Bitboard(bits_ | other.bits_); }
  constexpr Bitboard operator^(Bitboard other) const { return Bitboard(bits_ ^ other.bits_); }
  constexpr Bitboard& operator&=(Bitboard other) { return *this = *this & other; }
  constexpr Bitboard& operator|=(Bitboard other) { return *this = *this | other; }
  constexpr Bitboard& operator^=(Bitboard other) { return *this = *this ^ other; }
  friend constexpr bool operator==(Bitboard, Bitboard) = default;

 private:
  constexpr std::uint64_t low() const { return static_cast<std::uint64_t>(bits_); }
  constexpr std::uint64_t high() const { return static_cast<std::uint64_t>(bits_ >> 64); }

  Bits bits_ = 0;
};

// The squares in one 64-bit word of a set, and its own iterator. A hot loop runs faster over two of
// these than over the whole.
class Half {
 public:
  constexpr Half(std::uint64_t bits, int first) : bits_(bits), first_(first) {}

  constexpr Half begin() const { return *this; }
  constexpr Half end() const { return {0, first_}; }
  constexpr Square operator*() const { return Square::from_index(first_ + __builtin_ctzll(bits_)); }
  constexpr void operator++() { bits_ &= bits_ - 1; }
  constexpr bool operator!=(Half other) const { return bits_ != other.bits_; }

 private:
  std::uint64_t bits_;
  int first_;
};

constexpr std::array<Half, 2> halves(Bitboard squares) {
  return {Half(static_cast<std::uint64_t>(squares.bits()), 0),
          Half(static_cast<std::uint64_t>(squares.bits() >> 64), 64)};
}

inline constexpr Bitboard kFrame = Bitboard::rectangle({kMaxSide, kMaxSide});

// The squares themselves and all that touch them, diagonally too.
constexpr Bitboard dilate(Bitboard squares) {
  const Bitboard::Bits wide = squares.bits() | squares.bits() << 1 | squares.bits() >> 1;
  return Bitboard(wide | wide << Square::kStride | wide >> Square::kStride) & kFrame;
}

// The seeds and all of `open` that king steps through `open` connect to them.
constexpr Bitboard flood(Bitboard seeds, Bitboard open) {
  for (Bitboard before; before != seeds;) {
    before = seeds;
    seeds |= dilate(seeds) & open;
  }
  return seeds;
}

// The squares of `open` that a queen on `from` reaches in one move.
Bitboard queen_reach(Square from, Bitboard open);

// The same for several queens together.
Bitboard queen_reach(Bitboard from, Bitboard open);

}  // namespace amazons
