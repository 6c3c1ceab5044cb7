#include "engine/bitboard.hpp"

#include <array>

#include "engine/rays.hpp"

namespace amazons {
namespace {

struct Axis {
  int file_step;
  int rank_step;
};

// Each points toward higher bits.
constexpr std::array<Axis, kAxisCount> kAxes{{{1, 0}, {-1, 1}, {0, 1}, {1, 1}}};

constexpr Bitboard ray_to_edge(Square from, int file_step, int rank_step) {
  Bitboard ray;
  for (int file = from.file() + file_step, rank = from.rank() + rank_step;
       BoardSize{}.contains(file, rank); file += file_step, rank += rank_step) {
    ray |= Bitboard(Square(file, rank));
  }
  return ray;
}

// Both directions along one axis, doubling the distance covered in each round.
template <int Step>
Bitboard::Bits slide_along(Bitboard::Bits from, Bitboard::Bits open) {
  Bitboard::Bits up = from;
  Bitboard::Bits down = from;
  Bitboard::Bits open_up = open;
  Bitboard::Bits open_down = open;
  for (int shift = Step; shift <= 8 * Step; shift *= 2) {
    up |= (up << shift) & open_up;
    down |= (down >> shift) & open_down;
    open_up &= open_up << shift;
    open_down &= open_down >> shift;
  }
  return (up << Step | down >> Step) & open;
}

}  // namespace

constexpr std::array<SquareRays, Square::kSlots> kSquareRays = [] {
  std::array<SquareRays, Square::kSlots> rays{};
  for (const Square from : kFrame) {
    for (std::size_t axis = 0; axis < kAxes.size(); ++axis) {
      const auto [file_step, rank_step] = kAxes[axis];
      rays[from.index()].rising[axis] = ray_to_edge(from, file_step, rank_step);
      rays[from.index()].falling[axis] = ray_to_edge(from, -file_step, -rank_step);
    }
  }
  return rays;
}();

Bitboard queen_reach(Square from, Bitboard open) { return slide(from, open); }

Bitboard queen_reach(Bitboard from, Bitboard open) {
  return Bitboard(slide_along<1>(from.bits(), open.bits()) |
                  slide_along<Square::kStride - 1>(from.bits(), open.bits()) |
                  slide_along<Square::kStride>(from.bits(), open.bits()) |
                  slide_along<Square::kStride + 1>(from.bits(), open.bits()));
}

}  // namespace amazons
