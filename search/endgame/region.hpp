#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "engine/position.hpp"
#include "search/endgame/fingerprint.hpp"

namespace amazons {

// Squares that one colour fills on its own.
struct Region {
  Bitboard empty;
  Bitboard amazons;
  Bitboard guards;  // those of the amazons that may move only by shooting back where they stood

  Bitboard squares() const { return empty | amazons; }
  Region within(Bitboard area) const { return {empty & area, amazons & area, guards & area}; }

  Region after(Move move) const {
    const Bitboard step = Bitboard(move.from) | Bitboard(move.to);
    return {empty ^ step ^ Bitboard(move.arrow), amazons ^ step, guards.without(step)};
  }

  std::uint64_t hash() const {
    return empty.hash() ^ std::rotl(amazons.hash(), 21) ^
           (guards.any() ? std::rotl(guards.hash(), 42) : 0);
  }

  Fingerprint fingerprint() const {
    const Fingerprint open = Fingerprint().with(empty).with(amazons);
    return guards.any() ? open.with(guards) : open;
  }
};

// All that `color` can use if the other colour never moves.
inline Region open_region(const Position& position, Color color) {
  return {position.reachable(color), position.amazons(color), Bitboard()};
}

// What `color` can use whatever the other colour does, given the squares that the other can reach.
// The amazons that touch those are guards, so the door never opens.
inline Region sealed_region(const Region& open, const Region& rival) {
  return {open.empty.without(rival.empty), open.amazons, open.amazons & dilate(rival.squares())};
}

// Calls `visit(Region)` for each connected part that has both an amazon and an empty square.
template <typename Visit>
void for_each_part(const Region& region, Visit&& visit) {
  for (Bitboard left = region.amazons & dilate(region.empty); left.any();) {
    const Bitboard part = flood(Bitboard(left.lowest()), region.squares());
    left = left.without(part);
    visit(region.within(part));
  }
}

// How each of a set of squares touches the others.
class Shape {
 public:
  explicit Shape(Bitboard squares);

  // The squares whose neighbours do not all hang together. Only losing one of these can split the
  // set.
  Bitboard necks() const { return necks_; }

  // Those of `candidates` that have the fewest neighbours.
  Bitboard loneliest(Bitboard candidates) const;

 private:
  Bitboard necks_;
  std::array<Bitboard, 4> count_bits_;  // each square's number of neighbours, highest bit first
};

}  // namespace amazons
