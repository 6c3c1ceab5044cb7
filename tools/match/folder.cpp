#include "tools/match/folder.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <fstream>
#include <thread>

#include "engine/records/sgf.hpp"
#include "engine/support/files.hpp"
#include "engine/support/text.hpp"
#include "tools/match/files.hpp"
#include "tools/match/formats.hpp"
#include "tools/match/schedule.hpp"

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

std::string sgf_name(int index) {
  constexpr std::size_t kDigits = 5;
  const std::string number = std::to_string(index + 1);
  return std::string(kDigits - std::min(number.size(), kDigits), '0') + number + ".sgf";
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
    : folder_(std::move(folder)) {
  if (std::error_code error; !fs::create_directories(folder_, error) && error) {
    throw std::system_error(error, "cannot create " + quote(folder_.string()));
  }
  lock_ = open_file(folder_, O_RDONLY | O_DIRECTORY);
  // The children of a runner that was just killed may hold its lock for a moment longer.
  for (int tries = 0; flock(lock_.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK; ++tries) {
    if (tries == 20) throw InputError("another match is running in " + quote(folder_.string()));
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  check_folder(folder_, settings, resume);

  const fs::path results = folder_ / kResultsFile;
  const std::uintmax_t whole_size = read_whole_lines(results, settings, visit);
  if (!fs::exists(folder_ / kSettingsFile)) {
    replace_file(folder_ / kSettingsFile, format_settings(settings));
  }
  append_to_file(results, "");
  fs::resize_file(results, whole_size);
  fs::create_directory(folder_ / kGamesFolder);
  fsync(lock_.get());
}

void FolderWriter::add(const GameResult& result, const ByColor<std::string>& names) {
  const Record record{result.game, names, "amazons-match", "", sgf_result(result)};
  replace_file(folder_ / kGamesFolder / sgf_name(result.index), to_sgf(record));
  append_to_file(folder_ / kResultsFile, format_result(result, names));
}

}  // namespace amazons::match
