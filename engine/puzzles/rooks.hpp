#pragma once

#include <cstdint>
#include <span>

#include "engine/puzzles/grid.hpp"

namespace amazons::puzzles {

// How many empty squares no enemy rook reaches. Every rook blocks, and a square listed twice counts
// once. Takes O(k log k) for k rooks, whatever the side. Throws PuzzleError.
std::int64_t count_safe_squares(int side, std::span<const Cell> friends,
                                std::span<const Cell> enemies);

}  // namespace amazons::puzzles
