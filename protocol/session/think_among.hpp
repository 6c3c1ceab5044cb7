#pragma once

#include <span>

#include "eval/evaluator.hpp"
#include "search/player.hpp"

namespace amazons {

// Searches when only some legal moves are allowed, as when a person has already picked the amazon.
// The few that look best are deepened in turn, each by a search of the position after it.
Report think_among(Player& player, const Evaluator& evaluator, const Position& position,
                   std::span<const Move> moves, const Limits& limits,
                   const OnProgress& on_progress);

}  // namespace amazons
