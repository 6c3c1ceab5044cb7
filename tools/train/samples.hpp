#pragma once

#include <filesystem>
#include <span>
#include <vector>

#include "tools/train/games_file.hpp"

namespace amazons::train {

struct Sample {
  Position position;
  Move best;       // none in a game's last position
  float searched;  // the search's score, in squares for the side to move
  float target;    // the final margin to expect, likewise

  // A lopsided game says little about close ones.
  float weight() const { return 1 / (1 + target * target / 200); }
};

// Whole games are held out, as the positions of one game resemble each other.
struct Samples {
  std::vector<Sample> training;
  std::vector<Sample> held_out;
  std::size_t skipped_games = 0;  // whose armies a network cannot read
};

// Each target blends the search's score with the next position's target, which gets the share
// `lambda`. A move that was not the best says nothing of the position before it.
std::vector<Sample> samples_of(const TrainingGame& game, float lambda);

// Throws InputError for a bad file, or too few games to hold any out.
Samples load_samples(std::span<const std::filesystem::path> paths, float lambda);

}  // namespace amazons::train
