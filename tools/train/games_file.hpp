#pragma once

#include <filesystem>
#include <span>

#include "engine/records/training_games.hpp"
#include "engine/support/disk.hpp"

namespace amazons::train {

// Throws InputError, as read_games() does.
GamesFile load_games(const std::filesystem::path& path);

// Holds the file's lock. An older file goes on in its own version.
class GamesWriter {
 public:
  // Throws InputError if the file holds anything, unless `resume` is set and that is the same run.
  GamesWriter(std::filesystem::path path, const SelfPlayRun& run, bool resume);

  std::size_t games() const { return games_; }

  // Returns once they are on the disk. Throws InputError, and then has added none.
  void append(std::span<const TrainingGame> games);

 private:
  std::filesystem::path path_;
  FileLock lock_;
  std::uint32_t version_ = kGamesVersion;
  std::size_t games_ = 0;
  std::size_t bytes_ = 0;
};

}  // namespace amazons::train
