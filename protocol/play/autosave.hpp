#pragma once

#include <filesystem>
#include <thread>

#include "engine/support/disk.hpp"
#include "protocol/play/saved_game.hpp"

namespace amazons {

// In the user's folder for the state of programs.
std::filesystem::path default_autosave_path();

// Keeps the game in a file, and other programs away from it. All of it throws InputError.
class Autosave {
 public:
  // Refuses a file that holds anything but a saved game.
  explicit Autosave(std::filesystem::path path);

  // The next save first moves the game that is in the file to FILE.old.
  void begin_new_game();

  // While a clock runs it saves again every few seconds, so that a crash gives no time back.
  void save(const SavedGame& saved);

 private:
  std::filesystem::path path_;
  FileLock lock_;
  bool is_new_game_ = false;
  std::jthread refresher_;
};

}  // namespace amazons
