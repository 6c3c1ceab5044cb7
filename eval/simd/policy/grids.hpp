#pragma once

#include <array>
#include <cstdint>
#include <cstring>

#include "engine/position.hpp"
#include "eval/net/policy.hpp"
#include "eval/simd/primitives.hpp"

// A byte for each square of one position, worked on a vector at a time.
namespace amazons::AMAZONS_ISA {

inline constexpr int kGridStep = kVectorBytes;
inline constexpr int kGridCells = (Square::kSlots + kGridStep - 1) / kGridStep * kGridStep;

// Anticlockwise from east; the first four lead to higher squares.
inline constexpr std::array<int, 8> kCompass{
    1,  Square::kStride + 1,  Square::kStride,  Square::kStride - 1,
    -1, -Square::kStride - 1, -Square::kStride, -Square::kStride + 1};

inline Bytes bytes_of(int value) { return Bytes{} + static_cast<std::uint8_t>(value); }
inline Bytes least(Bytes a, Bytes b) { return a < b ? a : b; }
inline Bytes most(Bytes a, Bytes b) { return a > b ? a : b; }

// All ones where the byte, read as signed, is above the bound.
inline Bytes above(Bytes bytes, int bound) {
  return as<Bytes>(as<SignedBytes>(bytes) > as<SignedBytes>(bytes_of(bound)));
}

// How many of the bounds each byte is above.
template <int... Bounds>
[[gnu::always_inline]] inline Bytes graded(Bytes bytes) {
  return (Bytes{} - ... - above(bytes, Bounds));
}

// All ones on the squares of the set, from the one with index `at` on.
[[gnu::always_inline]] inline Bytes marks(Bitboard squares, int at) {
  return spread_bits(static_cast<std::uint64_t>(squares.bits() >> at));
}

// It can be read some way beyond its ends, where it holds zeros.
class Grid {
 public:
  Bytes operator[](int at) const { return load<Bytes>(cells_ + kMargin + at); }
  void set(int at, Bytes bytes) { std::memcpy(cells_ + kMargin + at, &bytes, sizeof bytes); }

  // Each square's sum with its eight neighbours.
  Bytes block_sum(int at) const {
    Bytes sum = (*this)[at];
#pragma GCC unroll 8
    for (const int step : kCompass) sum += (*this)[at + step];
    return sum;
  }

 private:
  static constexpr int kMargin = 64;

  alignas(Bytes) std::uint8_t cells_[kMargin + kGridCells + kMargin] = {};
};

// What each square sees in each direction, as far as eight squares away.
class Sights {
 public:
  // A sight is the number of empty squares, plus one of these for what lies behind them.
  enum End : std::uint8_t { kWall = 0, kFriend = 16, kFoe = 32, kUnknown = 128 };

  // `weights` are added up along each ray, and must be zero off the empty squares.
  Sights(const Position& position, const Grid& weights) {
    const Color mover = position.side_to_move();
    Grid board;
#pragma GCC unroll 8
    for (int at = 0; at < kGridCells; at += kGridStep) {
      board.set(at, (marks(position.empty(), at) & bytes_of(kUnknown + 1)) |
                        (marks(position.amazons(mover), at) & bytes_of(kFriend)) |
                        (marks(position.amazons(opponent(mover)), at) & bytes_of(kFoe)));
    }
    for (int direction = 0; direction < 8; ++direction) {
#pragma GCC unroll 8
      for (int at = 0; at < kGridCells; at += kGridStep) {
        sights_[direction].set(at, board[at + kCompass[direction]]);
        sums_[direction].set(at, weights[at + kCompass[direction]]);
      }
    }
    for (int length = 1; length < 8; length *= 2) {
      for (int direction = 0; direction < 8; ++direction) double_rays(direction, length);
    }
  }

  Bytes sight(int direction, int at) const {
    return sights_[direction][at] & bytes_of(kUnknown - 1);
  }
  Bytes sum(int direction, int at) const { return sums_[direction][at]; }

 private:
  // A ray that has met nothing yet goes on with the ray that starts at its tip.
  [[gnu::always_inline]] void double_rays(int direction, int length) {
    const int tip = length * kCompass[direction];
    const Grid& sights = sights_[direction];
    const Grid& sums = sums_[direction];
    Bytes longer[2][kGridCells / kGridStep];
#pragma GCC unroll 8
    for (int at = 0; at < kGridCells; at += kGridStep) {
      const Bytes is_open = ~above(sights[at], -1);
      longer[0][at / kGridStep] = sights[at] + (is_open & (sights[at + tip] - bytes_of(kUnknown)));
      longer[1][at / kGridStep] = sums[at] + (is_open & sums[at + tip]);
    }
#pragma GCC unroll 8
    for (int at = 0; at < kGridCells; at += kGridStep) {
      sights_[direction].set(at, longer[0][at / kGridStep]);
      sums_[direction].set(at, longer[1][at / kGridStep]);
    }
  }

  Grid sights_[8];
  Grid sums_[8];
};

}  // namespace amazons::AMAZONS_ISA
