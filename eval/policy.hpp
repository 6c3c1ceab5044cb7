#pragma once

#include <array>
#include <cstdint>

#include "engine/position.hpp"

// The policy network guesses which moves deserve an evaluation: first the queen move, then the
// arrow. Each guess sums one row of weights for every trait of the squares involved.
namespace amazons {

inline constexpr int kPolicyUnits = 32;
inline constexpr int kTraitsPerSquare = 8;
inline constexpr int kSquareTraits = 448;  // an upper bound on the values of all traits together
inline constexpr int kPolicyPhases = 24;
inline constexpr int kOffsetTraits = 55;
inline constexpr int kTurnTraits = 2 * 5 * kMaxSide;

using SquareTraits = std::array<std::uint16_t, kTraitsPerSquare>;

// Filled for the empty squares and the mover's amazons, which must number four.
struct BoardTraits {
  explicit BoardTraits(const Position& position);

  const SquareTraits& operator[](Square square) const { return squares[square.index()]; }

  std::array<SquareTraits, Square::kSlots> squares;
  int phase;
};

struct SquarePair {
  std::uint8_t offset;     // below kOffsetTraits, and the same for all symmetric offsets
  std::uint8_t direction;  // in eighths of a turn; these two only for squares in line
  std::uint8_t distance;
};

using SquarePairs = std::array<std::array<SquarePair, Square::kSlots>, Square::kSlots>;
extern const SquarePairs kSquarePairs;

inline int offset_trait(Square a, Square b) { return kSquarePairs[a.index()][b.index()].offset; }

// How far the arrow flies, and at what angle to the queen move.
inline int turn_trait(Move move) {
  constexpr std::array<std::uint8_t, 8> kAngles{0, 1, 2, 3, 4, 3, 2, 1};
  const SquarePair step = kSquarePairs[move.from.index()][move.to.index()];
  const SquarePair shot = kSquarePairs[move.to.index()][move.arrow.index()];
  const int angle = kAngles[(shot.direction - step.direction) & 7];
  return (shot.direction % 2 * 5 + angle) * kMaxSide + shot.distance;
}

// The trainer uses the same layout in floating point.
template <typename Weight>
struct PolicyWeights {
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
