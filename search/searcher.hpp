#pragma once

#include <atomic>
#include <cstdint>
#include <vector>

#include "eval/evaluator.hpp"
#include "search/candidates.hpp"
#include "search/endgame/fill.hpp"
#include "search/hash_table.hpp"
#include "search/history.hpp"
#include "search/stopwatch.hpp"
#include "search/tuning.hpp"

namespace amazons {

// What the threads of one search have in common.
struct SharedSearch {
  const Stopwatch& watch;
  HashTable& table;
  CandidateCache& cache;
  bool has_helpers;
  std::atomic<bool> stopped = false;
  alignas(64) std::atomic<std::uint64_t> nodes = 0;  // often written, so kept apart from the rest
};

// One thread's principal-variation search. Scores are for the side to move, and fail soft.
class Searcher {
 public:
  Searcher(Evaluator evaluator, const Tuning& tuning)
      : evaluator_(std::move(evaluator)), tuning_(tuning) {}

  void new_game() {
    history_ = {};
    corrections_ = {};
  }
  void join(SharedSearch& shared) {
    shared_ = &shared;
    unreported_nodes_ = nodes_between_checks_ = 0;
  }

  // The policy's `width` favourites, or without a policy every move of the root, the most promising
  // first. Fewer if the search stops meanwhile, but never none.
  std::vector<Candidate> root_moves(const RootMoves& root, int width);

  struct Result {
    Score score = -kInfiniteScore;
    Move move;  // none if no move is known to beat alpha
  };

  // If the search is stopped, the result covers the moves that were finished.
  Result search_root(const Position& position, std::span<const Candidate> moves, int depth,
                     Score alpha, Score beta);

 private:
  struct Node {
    const Position& position;
    std::uint64_t key;
    int ply;
    int depth;
    Score alpha;
    Score beta;
    bool is_pv = beta - alpha > Score(1);
    int searched = 0;
    Result best{};
    int least_surprise = 0;  // among the moves in its order

    bool is_cut() const { return best.score >= beta; }
    void record(Move move, Score score);
  };

  Score search(Node node);
  std::optional<Score> score_without_moving(const Position& position);
  static bool settles(const HashEntry& entry, const Node& node);
  void expand(Node& node, Move hash_move);
  Candidates& reset_candidates(const Position& position, int ply);
  void gather_candidates(const Node& node);
  Move evaluate_as_needed(Node& node, Move hash_move);
  void score_leaves(Node& node);
  void search_in_order(Node& node, std::span<const Candidate> moves, Move skip);
  void search_candidate(Node& node, const Candidate& candidate, int rank);
  void search_move(Node& node, Move move, const Candidate* candidate, int depth);
  Score search_child(const Node& node, Move move, const Candidate* candidate, int depth,
                     Score beta);
  int test_reduction(const Node& node, const Candidate& candidate, int rank) const;
  int fail_high_reduction(const Node& node, const Candidate& candidate) const;
  bool trusts_policy(const Position& position) const;
  void learn(const Node& node);
  void count_nodes(std::size_t nodes) {
    unreported_nodes_ += nodes;
    if (unreported_nodes_ >= nodes_between_checks_) check_limits();
  }
  void check_limits();
  bool stopped() const { return shared_->stopped.load(std::memory_order_relaxed); }

  Evaluator evaluator_;
  Tuning tuning_;
  SharedSearch* shared_ = nullptr;
  std::uint64_t unreported_nodes_ = 0;
  std::uint64_t nodes_between_checks_ = 0;
  History history_;
  ByColor<Corrections> corrections_;
  Filler filler_;
  std::vector<Candidate> root_order_;
  std::array<Candidates, kMaxDepth + 1> candidates_;  // by ply
};

}  // namespace amazons
