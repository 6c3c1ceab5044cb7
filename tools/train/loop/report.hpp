#pragma once

#include <string>

#include "tools/train/loop/state.hpp"

namespace amazons::train {

// A row for each round, with tabs between the columns.
std::string rounds_table(const LoopState& state);

// The Elo of the best network over the first, against processor hours.
std::string elo_svg(const LoopState& state);

// A sentence on the last round, of which there must be one.
std::string describe_last_round(const LoopState& state);

}  // namespace amazons::train
