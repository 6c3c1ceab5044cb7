#pragma once

#include <vector>

#include "engine/support/random.hpp"
#include "search/endgame/meter.hpp"
#include "search/endgame/region.hpp"

namespace amazons {

// Calls `stop_at(Square)` on each square, those with the fewest neighbours first, until it returns
// true. Returns whether it did.
template <typename StopAt>
bool loneliest_first(const Shape& shape, Bitboard squares, StopAt&& stop_at) {
  while (squares.any()) {
    const Bitboard batch = shape.loneliest(squares);
    for (const Square square : batch) {
      if (stop_at(square)) return true;
    }
    squares ^= batch;
  }
  return false;
}

// The same for each move in a region of this shape. Burning the loneliest squares first and the
// necks last keeps the rest compact, and a compact region is easy to fill.
template <typename StopAt>
bool tidiest_first(const Region& region, const Shape& shape, StopAt&& stop_at) {
  const Bitboard movers = region.amazons & dilate(region.empty);
  const auto shoot_at = [&](Square arrow) {
    const bool shoots_back = movers.contains(arrow);
    for (const Square from : shoots_back ? Bitboard(arrow) : movers.without(region.guards)) {
      const Bitboard landings =
          queen_reach(from, region.empty) & queen_reach(arrow, region.empty | Bitboard(from));
      const auto land_on = [&](Square to) { return stop_at(Move{from, to, arrow}); };
      if (loneliest_first(shape, landings, land_on)) return true;
    }
    return false;
  };
  const Bitboard targets = region.empty | movers;
  return loneliest_first(shape, targets.without(shape.necks()), shoot_at) ||
         loneliest_first(shape, targets & shape.necks(), shoot_at);
}

// Plays the tidiest move until none is left.
std::vector<Move> greedy_line(const Region& region, Meter& meter);

// The same, but passes over each move half of the time, unless that means burning a neck.
std::vector<Move> varied_line(const Region& region, Random& random, Meter& meter);

}  // namespace amazons
