#pragma once

#include <filesystem>

#include "engine/records/training_games.hpp"

namespace amazons::train {

// Throws InputError, as read_games() does.
GamesFile load_games(const std::filesystem::path& path);

class GamesWriter {
 public:
  // Throws InputError if the file exists, unless `resume` is set and it holds the same run.
  GamesWriter(std::filesystem::path path, const SelfPlayRun& run, bool resume);

  std::size_t games() const { return games_; }
  void append(const TrainingGame& game);

 private:
  std::filesystem::path path_;
  std::size_t games_ = 0;
};

}  // namespace amazons::train
