#pragma once

#include <array>
#include <cstdint>
#include <type_traits>

#include "engine/position.hpp"

// The policy network guesses which moves deserve an evaluation: first the queen move, then the
// arrow. Each guess sums one row of weights for every trait of the squares involved.
namespace amazons {

inline constexpr int kPolicyUnits = 32;
inline constexpr int kPolicyPhases = 24;
inline constexpr int kOffsetTraits = 55;
inline constexpr int kTurnTraits = 2 * 5 * kMaxSide;

// What the policy knows about a square. A pair gives the mover's part and then the other side's. A
// side's ground is what it walks to first.
enum Trait : std::uint8_t {
  kQueenDistances,
  kKingDistances,
  kSecondDistances,  // in king steps, from each side's second nearest amazon
  kAmazonsNearby,    // how many of each side are within three steps
  kNearestFriend,    // her distance, and how much room she has
  kNearestFoe,
  kWatchers,           // how many foes can land here, and the mobility of the most cramped
  kNeighboursInReach,  // of one queen move, for each side
  kGroundNearby,
  kGroundInSight,
  kShape,      // which neighbours are empty
  kPlace,      // the distances from the edges
  kFirstAxis,  // for each of four lines: how far it runs both ways, and what ends it
  kTraits = kFirstAxis + 4
};

inline constexpr std::array<int, kTraits> kTraitValues{16, 49, 36, 25, 41,  41,  64,  64,
                                                       64, 64, 51, 15, 120, 120, 120, 120};

// A table of weights has a row for each value of each trait, from these rows on.
inline constexpr auto kTraitRows = [] {
  std::array<int, kTraits> rows{};
  for (int trait = 1; trait < kTraits; ++trait) {
    // Lines that a quarter turn swaps share their rows.
    rows[trait] =
        trait < kFirstAxis + 2 ? rows[trait - 1] + kTraitValues[trait - 1] : rows[trait - 2];
  }
  return rows;
}();
inline constexpr int kSquareTraits = kTraitRows.back() + kTraitValues.back();

inline constexpr int kTraitCells = 128;  // the squares' indices, rounded up to whole vectors
using TraitGrid = std::array<std::uint8_t, kTraitCells>;

// Holds for the empty squares and the mover's amazons. eval/simd/policy/traits.hpp fills it.
struct BoardTraits {
  std::size_t row(int trait, Square square) const {
    return kTraitRows[trait] + std::size_t{values[trait][square.index()]};
  }

  std::array<TraitGrid, kTraits> values;
  int phase;
};

// By the set of directions in which the neighbour is empty; the same for all symmetric shapes.
extern const std::array<std::uint8_t, 256> kShapeClasses;

// Each square's file and rank.
extern const TraitGrid kFiles;
extern const TraitGrid kRanks;

// On a frame this wide, the difference of two squares' places tells how one lies from the other.
inline constexpr int kWideStride = 2 * kMaxSide - 1;
inline constexpr int kWideCentre = (kMaxSide - 1) * (kWideStride + 1);
extern const TraitGrid kWidePlaces;

// By that difference plus kWideCentre. A direction, in eighths of a turn, and a turn trait are only
// for squares in line.
using ByOffset = std::array<std::uint8_t, 2 * kWideCentre + 1>;
extern const ByOffset kOffsetClasses;  // the same for all symmetric offsets
extern const ByOffset kDirections;
extern const std::array<ByOffset, 8> kTurnClasses;  // by the direction of the queen move

// These two give a table to be read at a square's wide place.
inline const std::uint8_t* offset_traits_from(Square from) {
  return &kOffsetClasses[kWideCentre - kWidePlaces[from.index()]];
}

inline const std::uint8_t* turn_traits_after(Square from, Square to) {
  const int back = kWideCentre - kWidePlaces[to.index()];
  const int direction = kDirections[2 * kWideCentre - back - kWidePlaces[from.index()]];
  return &kTurnClasses[direction][back];
}

inline int offset_trait(Square a, Square b) {
  return offset_traits_from(a)[kWidePlaces[b.index()]];
}

// How far the arrow flies, and at what angle to the queen move.
inline int turn_trait(Move move) {
  return turn_traits_after(move.from, move.to)[kWidePlaces[move.arrow.index()]];
}

// The kernels load rows as aligned vectors. The trainer uses the same layout in floating point.
template <typename Weight>
struct alignas(std::is_integral_v<Weight> ? 64 : alignof(Weight)) PolicyWeights {
  using Row = std::array<Weight, kPolicyUnits>;
  using SquareRows = std::array<Row, kSquareTraits>;

  struct Head {
    SquareRows from;
    SquareRows to;
    std::array<Row, kPolicyPhases> phase;
    std::array<Row, kOffsetTraits> step;
    Row output;
  };

  Head queen;
  Head arrow;
  SquareRows target;
  std::array<Row, kTurnTraits> turn;
  std::array<Row, kOffsetTraits> target_from_origin;
};

using PolicyNet = PolicyWeights<std::int16_t>;

// Logits and surprises are base-2 logarithms, in eighths of a bit.
inline constexpr int kSurprisePerBit = 8;
inline constexpr int kPolicyShift = 14;  // from a head's output to that unit

struct RankedMove {
  Move move;
  std::uint8_t surprise;  // minus the logarithm of the chance that it is the best move
};

// What a search has learned about moves, added to the policy's logits.
struct MoveBias {
  using Table = std::array<std::array<std::uint8_t, Square::kSlots>, Square::kSlots>;
  static constexpr int kShift = 3;  // entries are finer than logits, so that they can fade slowly

  Table queen{};  // [from][to]
  Table arrow{};  // [to][arrow]
};

}  // namespace amazons
