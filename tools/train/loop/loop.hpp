#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <ostream>

#include "eval/evaluator.hpp"
#include "tools/train/loop/state.hpp"

namespace amazons::train {

// How one process takes part in a loop.
struct LoopOptions {
  std::filesystem::path folder;
  LoopSettings settings;
  Evaluator start;  // plays the first round of a new folder
  int threads = 1;

  // The first shard fits and promotes. The others only play, in a folder where a loop has begun.
  std::uint16_t shard = 1;
  std::uint16_t shards = 1;

  // When the time is up, self-play stops at once and a fit after its epoch. Matches are finished.
  std::optional<std::chrono::duration<double>> time;
  std::optional<int> rounds;  // with those that the folder has already
};

// Plays, fits, tests and promotes, round after round, from wherever the folder had got to. On one
// thread and one shard, no interruption changes the networks. Throws InputError.
void run_loop(const LoopOptions& options, std::ostream& progress);

}  // namespace amazons::train
