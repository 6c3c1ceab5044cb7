#pragma once

#include <filesystem>
#include <functional>

#include "engine/support/disk.hpp"
#include "tools/match/model/result.hpp"
#include "tools/match/model/settings.hpp"

// A match on disk: match.json, results.jsonl and games/NUMBER.sgf. A game counts once its whole
// line is in results.jsonl, so a match that is cut off at any point can be resumed.
namespace amazons::match {

// Of match.json and of a file of openings.
inline constexpr std::size_t kMostFileMebibytes = 256;

// The readers throw InputError for a folder that is missing or damaged.
Settings read_settings(const std::filesystem::path& folder);

// Visits the games in the order in which they ended.
void read_results(const std::filesystem::path& folder, const Settings& settings,
                  const std::function<void(const GameResult&)>& visit);

// Throws InputError unless a match with these settings may be written there. Changes nothing.
void check_folder(const std::filesystem::path& folder, const Settings& settings, bool resume);

// Keeps other runners out of the folder for as long as it lives.
class FolderWriter {
 public:
  // Creates the folder, or reopens it and visits the games that it holds.
  FolderWriter(std::filesystem::path folder, const Settings& settings, bool resume,
               const std::function<void(const GameResult&)>& visit);

  // Returns once the game is on the disk.
  void add(const GameResult& result, const ByColor<std::string>& names);

 private:
  std::filesystem::path folder_;
  FileLock lock_;
};

}  // namespace amazons::match
