#pragma once

#include <string>

#include "protocol/session/session.hpp"

// The answer that `amazons-solve` and `amazons solve` share.
namespace amazons {

// Proves the winner, and then spends a bounded effort on the move with the best margin, which can
// be far harder to prove. The move always wins if any does.
Outcome solve_for_best_move(Session& session, const Position& position, Limits limits,
                            const OnProofProgress& on_progress = {});

// "white b1-b2/d2", just the winner if the game is over, or "unknown".
std::string outcome_text(const Outcome& outcome);

}  // namespace amazons
