#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "tools/match/report/standings.hpp"

namespace amazons::match {

// Enough of a game to list and replay it, in about 500 bytes.
struct ListedGame {
  ListedGame(const GameResult& result, int run);

  GameDigest digest;
  Position start;
  std::vector<Move> moves;
  std::string detail;
  std::size_t folder = 0;     // which of those merged holds it
  std::uintmax_t offset = 0;  // of its line there
};

struct MergedMatch {
  Settings settings;
  std::vector<std::filesystem::path> folders;
  std::vector<ListedGame> games;   // as they ended for one folder, else by run and number
  int runs = 1;                    // the folders of a run differ only in their shard
  std::int64_t games_missing = 0;  // unfinished, or in shards that were not given
  int games_shared = 0;            // that runs of one seed have in common, and which count once

  // By run and number.
  std::vector<const ListedGame*> in_order() const;
};

// Reads folders that differ only in shard, seed and number of games. Throws InputError if they
// differ otherwise, or if two of one run hold the same game.
MergedMatch merge_folders(const std::vector<std::filesystem::path>& folders);

}  // namespace amazons::match
