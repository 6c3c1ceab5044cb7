#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "eval/evaluator.hpp"
#include "tools/train/loop/state.hpp"

namespace amazons::train {

// The files of a loop. Only loop.json says which rounds are finished; every other file is either
// written whole or can be resumed, so a kill at any moment leaves a folder that goes on.
// Whatever reads or writes throws InputError.
class LoopFolder {
 public:
  explicit LoopFolder(std::filesystem::path root) : root_(std::move(root)) {}

  const std::filesystem::path& root() const { return root_; }
  std::filesystem::path best_network() const { return root_ / "best.net"; }
  std::filesystem::path hours() const { return root_ / "hours"; }
  std::filesystem::path played_games(int round, const std::string& shard) const;

  // Of a round's fit. Round 0 has at most a network, the one that the loop started from.
  std::filesystem::path network(int round) const;
  std::filesystem::path checkpoint(int round) const { return round_file(round, "fit"); }
  std::filesystem::path fitted_games(int round) const { return round_file(round, "games"); }
  std::filesystem::path log(int round) const { return round_file(round, "log"); }

  // The classic terms for round 0 if the loop started from them.
  Evaluator evaluator(int round) const;

  // Nothing if no loop has begun here.
  std::optional<LoopState> load() const;

  // In a folder that exists. Refuses if a file of another's is in the way. `start` may be null.
  LoopState begin(const LoopSettings& settings, const Network* start) const;

  // Writes loop.json and all that follows from it, and removes what finished rounds have no use
  // for.
  void save(const LoopState& state) const;

  // Copies the newest games to fitted_games(), so that a fit can be resumed while others play on.
  void gather_games(const LoopState& state) const;

 private:
  std::filesystem::path round_file(int round, const char* extension) const;

  std::filesystem::path root_;
};

}  // namespace amazons::train
