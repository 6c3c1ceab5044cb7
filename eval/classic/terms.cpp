#include "eval/classic/terms.hpp"

#include <algorithm>

namespace amazons {
namespace {

// Printed by `amazons-train classic`.
constexpr std::array<ClassicWeights, kPhaseKnots> kKnotWeights{{
    {1600, 1050, 307, 3, 95, 134, -485, -39, -207},
    {1600, 859, 422, -18, 59, 52, -52, -40, 933},
    {1600, 612, 164, -44, 155, -35, 34, -119, 2395},
    {1600, -103, 28, 24, -16, 23, -42, -266, 633},
}};

}  // namespace

constexpr std::array<ClassicWeights, kMaxSide* kMaxSide + 1> kClassicWeights = [] {
  std::array<ClassicWeights, kMaxSide * kMaxSide + 1> table{};
  for (int contested = 1; contested < std::ssize(table); ++contested) {
    const int knot = std::min(contested / kPhaseKnotSpacing, kPhaseKnots - 2);
    const int past = contested - knot * kPhaseKnotSpacing;
    for (int term = 0; term < kClassicTermCount; ++term) {
      const int rise = kKnotWeights[knot + 1][term] - kKnotWeights[knot][term];
      table[contested][term] =
          static_cast<std::int16_t>(kKnotWeights[knot][term] + rise * past / kPhaseKnotSpacing);
    }
  }
  // With nothing contested the score is a plain count, so a side that cannot move is always behind.
  table[0][kPrivateSquares] = kClassicWeightUnit;
  table[0][kTempo] = -kClassicWeightUnit / 2;
  return table;
}();

Score classic_score(const ClassicTerms& terms) {
  const ClassicWeights& weights = kClassicWeights[terms.contested];
  int sum = 0;
  for (int term = 0; term < kClassicTermCount; ++term) sum += weights[term] * terms.values[term];
  return classic_score_of_sum(sum, terms.armies);
}

}  // namespace amazons
