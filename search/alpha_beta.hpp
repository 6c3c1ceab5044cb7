#pragma once

#include <memory>
#include <vector>

#include "search/endgame/solver.hpp"
#include "search/hash_table.hpp"
#include "search/players.hpp"
#include "search/searcher.hpp"
#include "search/thread_pool.hpp"

namespace amazons {

// The real player. It proves what it can and then searches. Its threads all deepen the same
// position, and help each other through the hash table.
class AlphaBetaPlayer final : public Player {
 public:
  explicit AlphaBetaPlayer(const PlayerSettings& settings)
      : AlphaBetaPlayer(settings, make_solver(settings)) {}
  AlphaBetaPlayer(const PlayerSettings& settings, std::shared_ptr<Solver> solver);

  Report think(const Position& position, const Limits& limits,
               const OnProgress& on_progress) override;
  void new_game() override;
  void prepare(const std::stop_token& stop) override;

 private:
  Report search(const RootMoves& root, const Stopwatch& watch, const OnProgress& on_progress);

  Tuning tuning_;
  Evaluator evaluator_;
  BoardSize board_;  // of the positions in the tables
  HashTable table_;
  CandidateCache cache_;
  std::shared_ptr<Solver> solver_;
  std::vector<Searcher> searchers_;  // one for each thread, the caller's first
  ThreadPool helpers_;
};

}  // namespace amazons
