#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <ostream>
#include <vector>

#include "eval/evaluator.hpp"
#include "tools/train/games_file.hpp"
#include "tools/train/scripts.hpp"

namespace amazons::train {

struct SelfPlaySettings {
  SelfPlayRun run;  // its checksums are filled in from the next two
  Evaluator evaluator;
  std::vector<Script> scripts;  // taken in turn; with none, games begin at the standard start
  std::uint64_t games = 0;      // in all shards together
  int threads = 1;
  std::filesystem::path out;
  bool resume = false;
};

// Hears how much of some work is done, and says whether to go on.
using GoOn = std::function<bool(std::uint64_t done, std::uint64_t total)>;

// A game depends on its number and not on the shard or thread that plays it, nor on any
// interruption. Returns whether the file has all its games. Throws InputError.
bool self_play(const SelfPlaySettings& settings, const GoOn& go_on);
void self_play(const SelfPlaySettings& settings, std::ostream& progress);

}  // namespace amazons::train
