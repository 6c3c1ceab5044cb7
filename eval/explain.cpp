#include "eval/explain.hpp"

#include "eval/simd/kernel.hpp"

namespace amazons {

ByColor<Bitboard> territory(const Position& position) {
  ByColor<Bitboard> owned;
  ByColor<Bitboard> within;
  for (bool growing = true; growing;) {
    const ByColor<Bitboard> before = within;
    for (const Color color : kColors)
      within[color] |= queen_reach(within[color] | position.amazons(color), position.empty());
    for (const Color color : kColors)
      owned[color] |= within[color].without(within[opponent(color)]);
    growing = within != before;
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
  for (int term = 0; term < kClassicTermCount; ++term) {
    ClassicTerms alone{{}, terms.contested};
    alone.values[term] = terms.values[term];
    const Score share = classic_score(alone);
    weighted.push_back({kNames[term], position.side_to_move() == Color::kWhite ? share : -share});
  }
  return weighted;
}

ClassicTerms unweighted_terms(const Position& position, const Evaluator& evaluator) {
  const Move pass;
  ClassicTerms terms;
  evaluator.kernel().classic_terms(position.after_pass(), {&pass, 1}, {&terms, 1});
  return terms;
}

}  // namespace amazons
