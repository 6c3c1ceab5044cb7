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
  bool logs_every_game = false;
};

struct RunOutcome {
  Standings standings;       // of all the folder's games
  bool is_complete = false;  // else a stop cut it short, and the games in progress were dropped
};

// Plays the games that the folder lacks, and notes the engines' introductions in the settings. An
// error requests a stop too, and is thrown once every engine is gone.
RunOutcome run_match(const RunOptions& options, Settings& settings, Progress& progress,
                     std::stop_source& stop);

}  // namespace amazons::match
