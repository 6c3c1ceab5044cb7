#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "eval/evaluator.hpp"
#include "eval/policy.hpp"

namespace amazons {

struct Candidate {
  Move move;
  Evaluation evaluation;  // for the side that makes the move
  Score promise;  // the evaluation, less a penalty for a move that the policy thinks unlikely
};

// The moves that a node considers. Evaluating them is nearly all of a search's work, so they are
// first proposed cheaply, and then evaluated a batch at a time for as long as the node needs more.
// One object serves all the nodes of a ply, which spares allocations.
class Candidates {
 public:
  void propose_all(const Position& position);

  // About `width` moves: the policy's favourites, or without a network the arrows of the best queen
  // moves. The legal ones among `killers` come first. Returns the number of positions evaluated.
  std::size_t propose(const Position& position, const Evaluator& evaluator, int width,
                      const MoveBias& bias, std::span<const Move> killers);

  bool has_unevaluated() const { return evaluated_.size() < proposed_.size(); }

  // Returns the new candidates.
  std::span<Candidate> evaluate_batch(const Position& position, const Evaluator& evaluator,
                                      int surprise_weight);

  // In order of proposal, until the caller reorders them.
  std::span<Candidate> evaluated() { return evaluated_; }

 private:
  void propose_by_policy(const Position& position, const Evaluator& evaluator, int width,
                         const MoveBias& bias);
  std::size_t propose_in_two_stages(const Position& position, const Evaluator& evaluator,
                                    int width);
  void put_first(Move move);

  std::vector<RankedMove> proposed_;
  std::vector<Candidate> evaluated_;
  std::vector<Move> steps_;
  std::vector<Score> step_scores_;
};

}  // namespace amazons
