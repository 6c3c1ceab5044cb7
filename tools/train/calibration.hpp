#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "engine/records/training_games.hpp"

namespace amazons::train {

// Compares the win chance of each search's score with how the game ended.
class Calibration {
 public:
  struct Cell {
    std::int64_t positions = 0;
    std::int64_t wins = 0;  // of the side to move
    double chances = 0;     // summed
  };

  // Counts only the positions after the game's last stray move, since the score of an earlier one
  // took best play for granted.
  void add(const TrainingGame& game);

  // Both count from 0. A third is of the plies until the sides were separated.
  const Cell& cell(int tenth, int third) const { return cells_[tenth][third]; }

  std::string table() const;

 private:
  std::array<std::array<Cell, 3>, 10> cells_{};
  std::int64_t games_ = 0;
};

}  // namespace amazons::train
