#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <functional>
#include <string>
#include <vector>

#include "engine/support/disk.hpp"
#include "tools/match/store/result_line.hpp"

// A match on disk: match.json, results.jsonl, games/NUMBER.sgf and logs/NUMBER.log. A game counts
// once its whole line is in results.jsonl, so a match that is cut off at any point can be resumed.
// The readers throw InputError for a folder that is missing or damaged.
namespace amazons::match {

Settings read_settings(const std::filesystem::path& folder);

class ResultsFile {
 public:
  // Gets a game, and the offset of its line.
  using Visit = std::function<void(GameResult, std::uintmax_t)>;

  explicit ResultsFile(const std::filesystem::path& folder);

  // Visits the games in the order in which they ended, and returns the size of their lines. A last
  // line with no line feed was cut off while it was being written, and does not count.
  std::uintmax_t read_all(const Schedule& schedule, Plies plies, const Visit& visit);

  GameResult read_at(std::uintmax_t offset);

 private:
  std::optional<std::string_view> next_line();

  std::filesystem::path path_;
  std::ifstream file_;
  std::vector<char> line_;
};

// Whether any part of a match is there. Throws InputError if it is not a folder.
bool holds_match(const std::filesystem::path& folder);

// Throws InputError unless a match with these settings may be written there. Changes nothing.
void check_folder(const std::filesystem::path& folder, const Settings& settings, bool resume);

// Keeps other runners out of the folder for as long as it lives.
class FolderWriter {
 public:
  // Creates the folder, or reopens it and visits the games that it holds. The schedule must outlive
  // this object.
  FolderWriter(std::filesystem::path folder, const Schedule& schedule, bool resume,
               const std::function<void(const GameResult&)>& visit);

  // Returns once the game is on the disk, with the path of its log. An empty log is not written.
  std::filesystem::path add(const GameResult& result, std::string_view log);

 private:
  std::filesystem::path folder_;
  const Schedule& schedule_;
  FileLock lock_;
};

}  // namespace amazons::match
