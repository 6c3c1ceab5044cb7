#pragma once

#include <span>

#include "search/candidates.hpp"
#include "search/hash_table.hpp"

namespace amazons {

// Gives the leading moves the benefit of what earlier searches stored about them, and sorts those
// again. A move rises with its stored score, and with the depth that it was thought to deserve.
void apply_hindsight(std::span<Candidate> moves, const Position& position, const HashTable& table,
                     const Tuning& tuning);

}  // namespace amazons
