#pragma once

#include <cstdint>

#include "engine/position.hpp"

namespace amazons {

// The number of sequences of exactly `depth` legal moves.
std::uint64_t perft(const Position& position, int depth);

}  // namespace amazons
