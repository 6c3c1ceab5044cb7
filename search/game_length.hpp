#pragma once

#include <optional>

#include "engine/position.hpp"
#include "search/endgame/fill_search.hpp"
#include "search/endgame/meter.hpp"

namespace amazons {

// The plies left if the winner ends the game as soon as possible and the loser holds out. Nothing
// unless counting the territories proves it.
std::optional<int> plies_left(const Position& position, FillSearch& fills, Meter& meter);

}  // namespace amazons
