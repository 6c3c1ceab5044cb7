#include "eval/explain.hpp"

#include <cmath>

#include "eval/simd/kernel.hpp"

namespace amazons {
namespace {

using SquareCounts = std::array<int, Square::kSlots>;

// How many steps sooner White gets to each empty square. Positive too where only White can.
template <typename Step>
SquareCounts white_lead(const Position& position, Step step) {
  SquareCounts lead{};
  ByColor<Bitboard> within;
  for (bool growing = true; growing;) {
    const ByColor<Bitboard> before = within;
    for (const Color color : kColors)
      within[color] |= step(within[color] | position.amazons(color)) & position.empty();
    for (const Square square : within.white ^ within.black)
      lead[square.index()] += within.white.contains(square) ? 1 : -1;
    growing = within != before;
  }
  return lead;
}

SquareCounts white_queen_lead(const Position& position) {
  return white_lead(position, [&](Bitboard from) { return queen_reach(from, position.empty()); });
}

}  // namespace

std::array<double, Square::kSlots> ownership(const Position& position) {
  constexpr double kPerQueenMove = 0.35;
  constexpr double kPerKingStep = 0.2;
  const SquareCounts by_queen = white_queen_lead(position);
  const SquareCounts by_king = white_lead(position, dilate);
  std::array<double, Square::kSlots> owners{};
  for (const Color color : kColors) {
    for (const Square square : position.amazons(color) | position.reachable(color))
      owners[square.index()] = color == Color::kWhite ? 1 : -1;
  }
  for (const Square square : position.contested()) {
    const int at = square.index();
    owners[at] = std::tanh(kPerQueenMove * by_queen[at] + kPerKingStep * by_king[at]);
  }
  return owners;
}

ByColor<Bitboard> territory(const Position& position) {
  const SquareCounts lead = white_queen_lead(position);
  ByColor<Bitboard> owned;
  for (const Square square : position.empty()) {
    if (const int steps = lead[square.index()]; steps != 0)
      owned[steps > 0 ? Color::kWhite : Color::kBlack] |= Bitboard(square);
  }
  return owned;
}

std::vector<Term> classic_terms(const Position& position) {
  constexpr std::array<std::string_view, kClassicTermCount> kNames{
      "private-squares", "queen-territory", "king-territory",
      "queen-closeness", "king-closeness",  "queen-ties",
      "mobility",        "trapped",         "tempo"};
  const ClassicTerms terms = unweighted_terms(position);
  std::vector<Term> weighted;
  const auto add = [&](std::string_view name, Score share) {
    weighted.push_back({name, position.side_to_move() == Color::kWhite ? share : -share});
  };
  for (int term = 0; term < kClassicTermCount; ++term) {
    ClassicTerms alone{{}, terms.contested};
    alone.values[term] = terms.values[term];
    add(kNames[term], classic_score(alone));
  }
  if (terms.armies != Score()) add("armies", terms.armies);
  return weighted;
}

ClassicTerms unweighted_terms(const Position& position, const Evaluator& evaluator) {
  const Move pass;
  ClassicTerms terms;
  evaluator.kernel().classic_terms(position.after_pass(), {&pass, 1}, {&terms, 1});
  return terms;
}

}  // namespace amazons
