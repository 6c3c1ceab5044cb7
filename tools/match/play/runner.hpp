#pragma once

#include <filesystem>
#include <stop_token>

#include "tools/match/play/progress.hpp"

namespace amazons::match {

// How a match is run. Unlike its Settings, these may change when it is resumed.
struct RunOptions {
  std::filesystem::path folder;
  bool resume = false;
  int concurrency = 1;
};

// Plays the games that the folder lacks, and adds all of its games to the empty `standings`.
// Returns false if `stop` cut that short; games in progress are then dropped. An error requests
// a stop too, and is thrown once every engine is gone.
bool run_match(const RunOptions& options, Standings& standings, Progress& progress,
               std::stop_source& stop);

}  // namespace amazons::match
