#include "eval/explain.hpp"

#include "eval/simd/kernel.hpp"

namespace amazons {
namespace {

// The kernels describe the position after a move, so hand the turn back and pass.
template <typename Result>
Result describe_as_it_stands(const Position& position,
                             void (*describe)(const Position&, std::span<const Move>,
                                              std::span<Result>)) {
  const Move pass;
  Result result;
  describe(position.with_side_to_move(opponent(position.side_to_move())), {&pass, 1}, {&result, 1});
  return result;
}

}  // namespace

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
  return describe_as_it_stands(position, evaluator.kernel().classic_terms);
}

NetInputs net_inputs(const Position& position, const Evaluator& evaluator) {
  return describe_as_it_stands(position, evaluator.kernel().net_inputs);
}

}  // namespace amazons
