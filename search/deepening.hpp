#pragma once

#include <vector>

#include "search/searcher.hpp"

namespace amazons {

// One thread's iterative deepening of one position.
class Deepening {
 public:
  // `moves` are the root moves to begin with, the most promising first.
  Deepening(Searcher& searcher, SharedSearch& shared, const Tuning& tuning, const RootMoves& root,
            std::vector<Candidate> moves);

  Report run(const OnProgress& on_progress);

  // For a helper, which leaves it to the main thread to say when enough time is used.
  void run_until_stopped();

 private:
  int deepest() const;
  void iterate(int depth);
  void widen_if_affordable();
  void search_line(std::size_t index, int depth);
  std::vector<Move> variation(Move first, int depth) const;
  bool has_used_its_time() const;
  Report report() const;

  Searcher& searcher_;
  SharedSearch& shared_;
  const Tuning& tuning_;
  const RootMoves& root_;
  std::vector<Candidate> moves_;  // moves_[i] starts lines_[i]
  std::vector<Line> lines_;
  int steady_iterations_ = 0;  // since the best move last changed
};

}  // namespace amazons
