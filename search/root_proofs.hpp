#pragma once

#include <cstddef>
#include <vector>

#include "eval/evaluator.hpp"
#include "search/endgame/solver.hpp"
#include "search/player.hpp"
#include "search/root_moves.hpp"

namespace amazons {

// What the solver has proved about the moves of one root, and how that overrules a search.
class RootProofs {
 public:
  // `lines` is from 1 to the number of the root's moves.
  RootProofs(const RootMoves& root, std::size_t lines) : root_(root), lines_(lines) {}

  // Goes on until the best lines are exact, or the budget is spent.
  void solve(Solver& solver, const Evaluator& evaluator, Budget budget);

  // False if a search could add nothing.
  bool leaves_room_for_search() const;

  // The proved wins if they fill the lines, or else all but the proved losses if those do.
  RootMoves moves_worth_searching() const;

  // The best of the searched and the proved lines, in order, each score within its bounds.
  std::vector<Line> best_lines(std::vector<Line> searched) const;

 private:
  void solve_each_move(Solver& solver, const Evaluator& evaluator, Budget budget);
  void record(Move move, Score lower, Score upper);
  Line proof_of(Move move) const;
  Score score_to_beat() const;
  bool is_settled(Move move, Score to_beat) const;

  const RootMoves& root_;
  std::size_t lines_;
  Score ceiling_ = kMaxScore;  // no move does better
  std::vector<Line> proofs_;   // of the moves that were tried, the highest lower bound first
};

}  // namespace amazons
