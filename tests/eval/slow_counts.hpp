#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "engine/notation/fen.hpp"
#include "eval/net/network.hpp"
#include "tests/support/reference_board.hpp"
#include "tests/support/samples.hpp"

// What the tests of the networks' inputs count by.
namespace amazons::testing {

inline constexpr int kKingStride = 1;
inline constexpr int kQueenStride = 10;

// Distances by the reference board. Side 0 is to move.
class SlowDistances {
 public:
  SlowDistances(const Position& position, int stride) {
    for (int side = 0; side < 2; ++side) {
      const Color color = side == 0 ? position.side_to_move() : opponent(position.side_to_move());
      for (const Square amazon : position.amazons(color)) {
        const Bitboard her(amazon);
        const Position alone(position.size(), {her, Bitboard()},
                             position.arrows() | position.amazons().without(her), Color::kWhite);
        grids_[side].push_back(ReferenceBoard(to_fen(alone)).distances('Q', stride));
      }
    }
  }

  int of_amazon(int side, int index, Square square) const {
    return grids_[side][index][square.rank()][square.file()];
  }

  std::array<int, kNetAmazons> nearest_first(int side, Square square) const {
    std::array<int, kNetAmazons> distances{};
    for (int i = 0; i < kNetAmazons; ++i) distances[i] = of_amazon(side, i, square);
    std::ranges::sort(distances);
    return distances;
  }

  int of_side(int side, Square square) const { return nearest_first(side, square)[0]; }

  // From 0 for one step up to `far`, or else `never`.
  int ring(int side, Square square, int far, int never) const {
    const int distance = of_side(side, square);
    return distance == ReferenceBoard::kUnreachable ? never : std::min(distance - 1, far);
  }

 private:
  std::array<std::vector<ReferenceBoard::Grid>, 2> grids_;
};

template <typename Holds>
int count_empty(const Position& position, Holds holds) {
  int count = 0;
  for (const Square square : position.empty()) count += holds(square) ? 1 : 0;
  return count;
}

// A run of positions for each size, so that one call to a kernel can take them all.
inline std::vector<Position> positions_on(BoardSize size) {
  Random random(size.width);
  const Position square = Position::start(std::min(size.width, size.height));
  const Position start(size, {square.amazons(Color::kWhite), square.amazons(Color::kBlack)},
                       Bitboard(), Color::kWhite);
  std::vector<Position> positions;
  for (int i = 0; i < 18; ++i) {
    const int turns = static_cast<int>(random.below(size.width * size.height * 2 / 3));
    positions.push_back(random_game(start, random, turns).position());
  }
  return positions;
}

}  // namespace amazons::testing
