#include "tools/match/store/folder.hpp"

#include <fmt/core.h>

#include <fstream>

#include "engine/records/sgf.hpp"
#include "engine/support/files.hpp"
#include "engine/support/text.hpp"
#include "tools/match/model/schedule.hpp"
#include "tools/match/store/formats.hpp"

namespace amazons::match {
namespace {

namespace fs = std::filesystem;

constexpr const char* kSettingsFile = "match.json";
constexpr const char* kResultsFile = "results.jsonl";
constexpr const char* kGamesFolder = "games";

std::string sgf_result(const GameResult& result) {
  const std::string winner = result.winner == Color::kWhite ? "W+" : "B+";
  if (result.reason == Reason::kResign) return winner + "Resign";
  if (result.reason == Reason::kTime) return winner + "Time";
  if (is_fault(result.reason)) return winner + "Forfeit";
  return result.margin ? winner + format_fixed(*result.margin, 1) : winner;
}

const fs::path& created(const fs::path& folder) {
  if (std::error_code error; !fs::create_directories(folder, error) && error) {
    throw std::system_error(error, "cannot create " + quote(folder.string()));
  }
  return folder;
}

// Returns the size of the whole lines. A last line with no line feed was cut off while it was being
// written, and does not count.
std::uintmax_t read_whole_lines(const fs::path& path, const Settings& settings,
                                const std::function<void(const GameResult&)>& visit) {
  if (!fs::exists(path)) return 0;
  std::ifstream file(path, std::ios::binary);
  const Schedule schedule(settings);
  std::vector<bool> seen(schedule.end());
  std::uintmax_t size = 0;
  std::string line;
  for (int number = 1; std::getline(file, line) && !file.eof(); ++number) {
    size += line.size() + 1;
    if (trim(line).empty()) continue;
    try {
      const GameResult result = parse_result(line);
      if (!schedule.contains(result.index)) throw InputError("the game is not of this match");
      if (seen[result.index]) throw InputError("the game is there twice");
      seen[result.index] = true;
      visit(result);
    } catch (const InputError& error) {
      throw InputError(quote(path.string()) + ", line " + std::to_string(number) + ": " +
                       error.what());
    }
  }
  if (!file.eof()) throw InputError("cannot read " + quote(path.string()));
  return size;
}

}  // namespace

Settings read_settings(const fs::path& folder) {
  const fs::path path = folder / kSettingsFile;
  if (!fs::exists(path)) {
    throw InputError(quote(folder.string()) + " is not a match folder: it has no " + kSettingsFile);
  }
  const std::string text = read_file(path, kMostFileMebibytes);
  try {
    return parse_settings(text);
  } catch (const InputError& error) {
    throw InputError(quote(path.string()) + ": " + error.what());
  }
}

void read_results(const fs::path& folder, const Settings& settings,
                  const std::function<void(const GameResult&)>& visit) {
  read_whole_lines(folder / kResultsFile, settings, visit);
}

void check_folder(const fs::path& folder, const Settings& settings, bool resume) {
  const std::string name = quote(folder.string());
  if (fs::exists(folder) && !fs::is_directory(folder)) throw InputError(name + " is not a folder");
  const auto holds = [&](const char* entry) { return fs::exists(folder / entry); };
  if (!holds(kSettingsFile) && !holds(kResultsFile) && !holds(kGamesFolder)) return;
  if (!resume) {
    throw InputError(name + " already holds results: add --resume, or choose another --out");
  }
  if (const auto difference = find_difference(read_settings(folder), settings)) {
    throw InputError("cannot resume " + name + " with other settings: " + *difference);
  }
}

FolderWriter::FolderWriter(fs::path folder, const Settings& settings, bool resume,
                           const std::function<void(const GameResult&)>& visit)
    : folder_(std::move(folder)),
      lock_(created(folder_), "another match is running in " + quote(folder_.string())) {
  check_folder(folder_, settings, resume);

  const fs::path results = folder_ / kResultsFile;
  const std::uintmax_t whole_size = read_whole_lines(results, settings, visit);
  if (!fs::exists(folder_ / kSettingsFile)) {
    write_file(folder_ / kSettingsFile, format_settings(settings));
  }
  append_to_file(results, "");
  fs::resize_file(results, whole_size);
  fs::create_directory(folder_ / kGamesFolder);
  sync_name(results);
}

void FolderWriter::add(const GameResult& result, const ByColor<std::string>& names) {
  const Record record{result.game, names, "amazons-match", "", sgf_result(result)};
  write_file(folder_ / kGamesFolder / fmt::format("{:05}.sgf", result.index + 1), to_sgf(record));
  append_to_file(folder_ / kResultsFile, format_result(result, names));
}

}  // namespace amazons::match
