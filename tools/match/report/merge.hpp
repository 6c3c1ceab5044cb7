#pragma once

#include <filesystem>
#include <vector>

#include "tools/match/report/standings.hpp"

namespace amazons::match {

struct MergedMatch {
  Settings settings;
  std::vector<GameDigest> digests;  // as they ended for one folder, else by seed and number
  std::int64_t games_missing = 0;   // unfinished, or in shards that were not given
};

// Reads folders that differ only in shard, seed and number of games. Throws InputError if they
// differ otherwise, or if two hold the same game.
MergedMatch merge_folders(const std::vector<std::filesystem::path>& folders);

}  // namespace amazons::match
