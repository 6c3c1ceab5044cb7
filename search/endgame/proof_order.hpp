#pragma once

#include <vector>

#include "engine/position.hpp"
#include "search/endgame/meter.hpp"

namespace amazons {

struct ProofMove {
  Move move;
  int rank = 0;  // the higher the better
};

// Lists the legal moves, the likeliest to end a proof quickly first. The list is incomplete if the
// meter runs out.
void list_proof_moves(const Position& position, std::vector<ProofMove>& moves, Meter& meter);

}  // namespace amazons
