#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "eval/evaluator.hpp"
#include "eval/net/policy.hpp"
#include "search/candidate_cache.hpp"
#include "search/root_moves.hpp"

namespace amazons {

struct Candidate {
  Move move;
  std::uint8_t policy_loss;  // the policy's log-loss if this is the best move
  Evaluation evaluation;     // for the side that makes the move
  Score promise;             // the evaluation, less a penalty for the policy's loss
};

// Ties are broken by the move, as sorting algorithms differ between standard libraries.
struct MorePromising {
  bool operator()(const Candidate& a, const Candidate& b) const {
    return a.promise != b.promise ? a.promise > b.promise : is_generated_before(a.move, b.move);
  }
};

// The moves that a node considers. Evaluating them is most of a search's work, so they are first
// proposed cheaply, and then evaluated a batch at a time for as long as the node needs more. One
// object serves all the nodes of a ply, which spares allocations.
class Candidates {
 public:
  // Starts on a new position, with no moves.
  void reset(const Position& position, const Evaluator& evaluator, int policy_weight);

  // Takes up an earlier visit's work, and leaves this one's for the next.
  void recall(CandidateCache& cache, std::uint64_t key);
  void remember(CandidateCache& cache, std::uint64_t key);

  // All proposals replace the moves that are waiting, and leave out those already evaluated.
  void propose_all();

  // The policy's `width` favourites among the root's moves, or without a policy all of those.
  void propose_among(const RootMoves& root, int width, const MoveBias& bias);

  // About `width` moves: the policy's favourites, or without a network the arrows of the best queen
  // moves. The legal ones among `killers` come first. Returns the number of positions evaluated.
  std::size_t propose(int width, const MoveBias& bias, std::span<const Move> killers);

  // Of the widest proposal so far.
  int width() const { return width_; }

  bool has_waiting() const { return next_ < waiting_.size(); }

  // Returns how many moves it evaluated.
  std::size_t evaluate_batch();

  // The caller may reorder them.
  std::span<Candidate> evaluated() { return evaluated_; }

 private:
  std::size_t propose_in_two_stages(int width);
  void propose_arrows_of_best_step();
  void drop_evaluated();
  void put_first(Move move);
  void add_evaluated(RankedMove ranked, Evaluation evaluation);

  const Position* position_ = nullptr;
  const Evaluator* evaluator_ = nullptr;
  int policy_weight_ = 0;
  int width_ = 0;
  bool has_news_ = false;  // something that the cache lacks
  std::vector<Candidate> evaluated_;
  std::vector<RankedMove> waiting_;  // from next_ on
  std::size_t next_ = 0;
  std::vector<Move> steps_;
  std::vector<Score> step_scores_;
  CachedCandidates cached_{};
};

}  // namespace amazons
