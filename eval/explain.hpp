#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "engine/position.hpp"
#include "eval/classic/terms.hpp"
#include "eval/evaluator.hpp"

// What the evaluator sees in one position, for people, tests and the trainer.
namespace amazons {

// The empty squares that each colour reaches in fewer queen moves than the other.
ByColor<Bitboard> territory(const Position& position);

// By Square::index(), from 1 for a square that White will surely use to -1 for Black's. It is a
// guess from each side's distances. An amazon's square is her side's, and a dead square is 0.
std::array<double, Square::kSlots> ownership(const Position& position);

struct Term {
  std::string_view name;
  Score value;  // its weighted share of the classic score, for White
};

std::vector<Term> classic_terms(const Position& position);

// For the side to move.
ClassicTerms unweighted_terms(const Position& position, const Evaluator& evaluator = Evaluator());

}  // namespace amazons
