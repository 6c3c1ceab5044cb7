#pragma once

#include <optional>

#include "search/endgame/ending.hpp"
#include "search/endgame/meter.hpp"

namespace amazons {

// Whether the side to move wins, by plain search on a board of one machine word. Nothing unless
// very few squares are left, within 8x8 together with their amazons. Most of a proof's positions
// are like that, and counting or looking up one of them would cost more than playing it out.
std::optional<bool> wins_last_squares(const Ending& ending, Meter& meter);

}  // namespace amazons
