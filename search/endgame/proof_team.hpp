#pragma once

#include <cstdint>
#include <deque>

#include "search/endgame/proof_search.hpp"
#include "search/endgame/solver.hpp"

namespace amazons {

// Runs a proof in rounds, and between them grows the table and brings in more threads, so that a
// short proof pays for neither. A round loses little: the next finds its results in the table.
class ProofTeam {
 public:
  explicit ProofTeam(SolverSettings settings);

  // As ProofSearch::prove. The meter counts the steps of all threads.
  ProofSearch::Answer prove(const Position& position, int target, Meter& meter,
                            const OnProofProgress& on_progress);

  Counter& counter() { return searches_.front().counter(); }
  void clear();

 private:
  ProofSearch::Answer prove_together(const Position& position, int target, Meter& meter,
                                     const OnProofProgress& on_progress);
  void add_search();

  SolverSettings settings_;
  SharedProof shared_;
  std::deque<ProofSearch> searches_;  // the first is the calling thread's
  std::uint64_t steps_ = 0;           // since the table was empty
};

}  // namespace amazons
