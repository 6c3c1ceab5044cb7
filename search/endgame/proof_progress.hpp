#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "engine/types.hpp"

namespace amazons {

// Where a search for the winner has got to. A long search starts over now and then, and is soon
// back where it was.
struct ProofProgress {
  std::vector<Move> refuted;  // first moves that are proved to lose
  Move move;                  // the one being tried; none stands for any move in a settled region
  std::size_t reply = 0;      // how many replies to it are done with
  std::size_t replies = 0;
};

// Called often, and on the thread that called the solver.
using OnProofProgress = std::function<void(const ProofProgress&)>;

}  // namespace amazons
