#pragma once

#include <array>
#include <compare>
#include <cstdint>

namespace amazons {

inline constexpr int kMaxSide = 10;    // squares along an edge of the board
inline constexpr int kMaxAmazons = 8;  // for each colour

enum class Color : std::uint8_t { kWhite, kBlack };

inline constexpr std::array<Color, 2> kColors{Color::kWhite, Color::kBlack};

constexpr Color opponent(Color color) {
  return color == Color::kWhite ? Color::kBlack : Color::kWhite;
}

template <typename T>
struct ByColor {
  T white{};
  T black{};

  constexpr T& operator[](Color color) { return color == Color::kWhite ? white : black; }
  constexpr const T& operator[](Color color) const {
    return color == Color::kWhite ? white : black;
  }
  friend constexpr bool operator==(const ByColor&, const ByColor&) = default;
};

// Files and ranks count from 0 at a1. Squares are ordered by rank, then file.
class Square {
 public:
  static constexpr int kStride = kMaxSide + 1;  // see the layout in bitboard.hpp
  static constexpr int kSlots = kStride * kMaxSide;

  // No square: its rank lies above every board.
  constexpr Square() = default;
  constexpr Square(int file, int rank) : index_(static_cast<std::uint8_t>(rank * kStride + file)) {}
  static constexpr Square from_index(int index) { return {index, 0}; }

  constexpr int index() const { return index_; }
  constexpr int file() const { return index_ % kStride; }
  constexpr int rank() const { return index_ / kStride; }
  constexpr bool exists() const { return index_ != kSlots; }

  friend constexpr bool operator==(Square, Square) = default;
  friend constexpr bool operator<(Square a, Square b) { return a.index_ < b.index_; }

 private:
  std::uint8_t index_ = kSlots;
};

// A whole turn. The default value is no move.
struct Move {
  Square from;
  Square to;
  Square arrow;

  constexpr bool exists() const { return from.exists(); }
  friend constexpr bool operator==(Move, Move) = default;
};

struct BoardSize {
  int width = kMaxSide;
  int height = kMaxSide;

  constexpr bool contains(int file, int rank) const {
    return file >= 0 && file < width && rank >= 0 && rank < height;
  }
  constexpr bool contains(Square square) const { return contains(square.file(), square.rank()); }
  friend constexpr bool operator==(BoardSize, BoardSize) = default;
};

}  // namespace amazons
