#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "eval/evaluator.hpp"
#include "eval/net/policy.hpp"
#include "search/best_first.hpp"
#include "search/candidate_cache.hpp"
#include "search/corrections.hpp"
#include "search/root_moves.hpp"
#include "search/scratch_list.hpp"
#include "search/tuning.hpp"

namespace amazons {

struct Candidate {
  RankedMove ranked;
  Evaluation evaluation;  // for the side that makes the move, and corrected
  Score uncorrected;

  // The evaluation less a penalty for the policy's log-loss, and in the low bits the move. So no
  // two candidates of a position tie, and their order does not depend on how they are sorted.
  Priority priority;

  Score hindsight{};  // what an earlier search of the move adds to its evaluation

  Move move() const { return ranked.move; }
};

inline constexpr Priority kPriorityPerHundredth = 1 << 17;

// So many moves are evaluated at a time when a policy orders them, as most nodes then need no more.
inline constexpr std::size_t kPolicyBatch = kEvaluationBatch / 2;

// The moves that a node considers. Evaluating them is most of a search's work, so they are first
// proposed cheaply, and then evaluated a batch at a time for as long as the node needs more. One
// object serves all the nodes of a ply, which spares allocations.
class Candidates {
 public:
  // Starts on a new position, with no moves.
  void reset(const Position& position, const Evaluator& evaluator, const Corrections& corrections,
             const Tuning& tuning);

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

  std::span<const Candidate> evaluated() { return evaluated_.items(); }

  // Drops all but the best `count` of the evaluated moves, and sorts those.
  std::span<Candidate> keep_best(std::size_t count);

 private:
  std::size_t whole_batches_in(std::size_t moves) const { return moves - moves % batch_size_; }
  std::size_t propose_in_two_stages(int width);
  void propose_arrows_of_best_step();
  Priority threshold_of_best(std::size_t count);
  void drop_evaluated();
  void put_first(Move move);
  Candidate candidate_for(RankedMove ranked, Evaluation evaluation) const;

  const Position* position_ = nullptr;
  const Evaluator* evaluator_ = nullptr;
  const Corrections* corrections_ = nullptr;
  int policy_weight_ = 0;
  int correction_percent_ = 0;
  std::size_t batch_size_ = 0;
  int width_ = 0;
  bool has_news_ = false;  // something that the cache lacks
  ScratchList<Candidate> evaluated_;
  ScratchList<RankedMove> waiting_;  // from next_ on
  std::size_t next_ = 0;
  ScratchList<Move> steps_;
  ScratchList<Score> step_scores_;
  ScratchList<Priority> priorities_;
  std::array<std::uint8_t, Square::kSlots> amazon_numbers_{};  // from 0, by their squares
  std::array<Move, kEvaluationBatch> batch_moves_;
  std::array<Evaluation, kEvaluationBatch> batch_evaluations_;
  CachedCandidates cached_{};
};

}  // namespace amazons
