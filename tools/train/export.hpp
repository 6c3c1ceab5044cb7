#pragma once

#include <cstddef>
#include <string>

#include "engine/records/training_games.hpp"

namespace amazons::train {

// A line of JSON for each position of the game, as docs/formats.md describes.
std::string export_lines(const TrainingGame& game, std::size_t number, float lambda);

}  // namespace amazons::train
