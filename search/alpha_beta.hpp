#pragma once

#include <vector>

#include "search/endgame/solver.hpp"
#include "search/hash_table.hpp"
#include "search/players.hpp"
#include "search/searcher.hpp"

namespace amazons {

// The real player. Its threads all deepen the same position, and help each other through the hash
// table.
class AlphaBetaPlayer final : public Player {
 public:
  explicit AlphaBetaPlayer(const PlayerSettings& settings)
      : AlphaBetaPlayer(settings, make_solver(settings)) {}
  AlphaBetaPlayer(const PlayerSettings& settings, std::shared_ptr<Solver> solver);

  Report think(const Position& position, const Limits& limits,
               const OnProgress& on_progress) override;
  void new_game() override;

 private:
  std::optional<Margin> try_to_solve(const RootMoves& root, const Limits& limits);
  Report search(const RootMoves& root, const Stopwatch& watch, const OnProgress& on_progress);

  Tuning tuning_;
  HashTable table_;
  CandidateCache cache_;
  std::shared_ptr<Solver> solver_;
  std::vector<Searcher> searchers_;  // one for each thread
};

}  // namespace amazons
