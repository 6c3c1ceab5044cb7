#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/game.hpp"
#include "engine/support/random.hpp"

namespace amazons::match {

bool is_standard_start(const Position& position);

// Random moves from the start position. It stops early rather than end the game.
Game random_opening(int size, int plies, Random& random);

// The same, redrawn until neither side has much more ground. The measure is the plain race for
// squares, so that a seed keeps its openings when the engine's evaluation changes.
Game balanced_opening(int size, int plies, Random random);

// "FEN moves MOVE ...", as match.json holds an opening. The parser throws InputError.
std::string format_opening(const Game& opening);
Game parse_opening(std::string_view line);

// The games in the bytes of any record file, cut to `most_plies`. A line of bare moves is an
// opening of its own if it can be, on a board of this size. Throws InputError.
std::vector<Game> read_openings(std::string_view bytes, int size, std::optional<int> most_plies);

}  // namespace amazons::match
