#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/game.hpp"
#include "engine/support/random.hpp"

namespace amazons::match {

// Random moves from the start position, redrawn until neither side has much more ground. The
// measure is its own, so that a seed keeps its openings when the engine's evaluation changes.
Game balanced_opening(int size, int plies, Random random);

// An opening is one line: "MOVE ...", "FEN" or "FEN moves MOVE ...". Throws InputError.
Game parse_opening(std::string_view line, int size);
std::string format_opening(const Game& opening);

// An opening a line. Skips blank lines and those that start with '#'. Throws InputError.
std::vector<Game> parse_openings(std::string_view text, int size);

}  // namespace amazons::match
