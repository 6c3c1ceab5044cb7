#pragma once

#include <span>
#include <utility>

#include "eval/evaluator.hpp"
#include "search/endgame/ending.hpp"
#include "search/endgame/meter.hpp"
#include "search/endgame/proof_moves.hpp"

namespace amazons {

// Ranks moves for a proof. A move should win, but also leave few replies and little to fight over.
// Nothing here can make a proof wrong, only slow.
class ProofOrder {
 public:
  explicit ProofOrder(Evaluator evaluator) : evaluator_(std::move(evaluator)) {}

  // By how much the side to move is expected to beat the target.
  Score surplus(const Ending& ending, int target) const;

  // Fills in each move's figures from the classic terms.
  void rank(const Ending& ending, int target, std::span<ProofMove> moves, Meter& meter) const;

  // A second opinion on one batch of ranked moves. It costs several times the first.
  bool has_network(const Ending& ending) const { return evaluator_.has_policy(ending.board); }
  void ask_network(const Ending& ending, int target, std::span<ProofMove> moves,
                   Meter& meter) const;

 private:
  Evaluator evaluator_;
};

// A guess at the steps that it takes to prove that all of these ranked moves fail.
int work_to_refute(std::span<const ProofMove> moves);

// What a move loses in rank when refuting its replies is that much work.
int penalty_for_work(int work);

}  // namespace amazons
