#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "engine/score.hpp"
#include "engine/types.hpp"

namespace amazons {

// The hand-made terms, after Lieberum. Each is the side to move's figure less its opponent's. A
// square is contested when both sides can reach it.
enum ClassicTerm : std::uint8_t {
  kPrivateSquares,  // squares that only one side can reach
  kQueenTerritory,  // contested squares that are nearer by queen moves
  kKingTerritory,   // the same by king steps
  kQueenCloseness,  // the sum of 2^(5-d) over squares at a queen distance d of up to 5
  kKingCloseness,   // the lead in king steps to each contested square, up to 6 a square
  kQueenTies,       // contested squares that are equally near by queen moves
  kMobility,        // queen moves of the amazons that are not enclosed
  kTrapped,         // the square of what each amazon is short of 8 moves; enclosed, she has none
  kTempo,           // always 1
  kClassicTermCount
};

struct ClassicTerms {
  std::array<std::int16_t, kClassicTermCount> values;
  std::int16_t contested;  // the number of such squares, which serves as the phase
  Score armies{};          // see army_term()
};

// Weights are given at every 32 contested squares and interpolated in between.
inline constexpr int kPhaseKnotSpacing = 32;
inline constexpr int kPhaseKnots = 4;
inline constexpr int kClassicWeightUnit = 1600;  // one square

using ClassicWeights = std::array<std::int16_t, kClassicTermCount>;

// By the number of contested squares.
extern const std::array<ClassicWeights, kMaxSide * kMaxSide + 1> kClassicWeights;

// The other terms hardly see how many amazons a side has, as the first one there takes a square.
// But the fighters, those that are not enclosed, end up sharing what is contested about by their
// numbers. This is only for armies of different sizes.
inline Score army_term(int contested, int our_fighters, int their_fighters) {
  constexpr int kPerContestedSquare = 85;
  return Score(kPerContestedSquare * contested * (our_fighters - their_fighters) /
               std::max(our_fighters + their_fighters, 1));
}

// From the sum of the weighted terms.
inline Score classic_score_of_sum(int sum, Score armies) {
  return std::clamp(Score(sum / (kClassicWeightUnit / Score::kPerSquare)) + armies, -kMaxScore,
                    kMaxScore);
}

// For the side to move.
Score classic_score(const ClassicTerms& terms);

}  // namespace amazons
