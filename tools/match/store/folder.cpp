#include "tools/match/store/folder.hpp"

#include <fmt/core.h>

#include <utility>

#include "engine/records/sgf.hpp"
#include "engine/support/files.hpp"
#include "engine/support/text.hpp"
#include "tools/match/store/settings_file.hpp"

namespace amazons::match {
namespace {

namespace fs = std::filesystem;

constexpr const char* kSettingsFile = "match.json";
constexpr const char* kResultsFile = "results.jsonl";
constexpr const char* kGamesFolder = "games";
constexpr const char* kLogsFolder = "logs";
constexpr std::size_t kMostSettingsMebibytes = 256;
constexpr std::size_t kLongestResultLine = std::size_t{1} << 20;

const fs::path& created(const fs::path& folder) {
  if (std::error_code error; !fs::create_directories(folder, error) && error) {
    throw WriteError("cannot create " + quote(folder.string()) + ": " + error.message());
  }
  return folder;
}

}  // namespace

Settings read_settings(const fs::path& folder) {
  const fs::path path = folder / kSettingsFile;
  if (!fs::exists(path)) {
    throw InputError(quote(folder.string()) + " is not a match folder: it has no " + kSettingsFile);
  }
  const std::string text = read_file(path, kMostSettingsMebibytes);
  try {
    return parse_settings(text);
  } catch (const InputError& error) {
    throw InputError(quote(path.string()) + ": " + error.what());
  }
}

ResultsFile::ResultsFile(const fs::path& folder)
    : path_(folder / kResultsFile), file_(path_, std::ios::binary), line_(kLongestResultLine) {}

std::optional<std::string_view> ResultsFile::next_line() {
  if (file_.getline(line_.data(), std::ssize(line_)).eof()) return std::nullopt;
  if (!file_.is_open() || file_.bad()) throw InputError("it cannot be read");
  if (file_.fail()) throw InputError("the line is over 1 MiB long");
  return std::string_view(line_.data(), file_.gcount() - 1);
}

std::uintmax_t ResultsFile::read_all(const Schedule& schedule, Plies plies, const Visit& visit) {
  if (!fs::exists(path_)) return 0;
  std::vector<bool> seen(schedule.end());
  std::uintmax_t size = 0;
  int number = 1;
  try {
    for (; const std::optional<std::string_view> line = next_line(); ++number) {
      const std::uintmax_t offset = std::exchange(size, size + line->size() + 1);
      if (trim(*line).empty()) continue;
      GameResult result = parse_result(*line, plies);
      if (!schedule.contains(result.index)) throw InputError("the game is not of this match");
      if (seen[result.index]) throw InputError("the game is there twice");
      seen[result.index] = true;
      visit(std::move(result), offset);
    }
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}, line {}: {}", quote(path_.string()), number, error.what()));
  }
  return size;
}

GameResult ResultsFile::read_at(std::uintmax_t offset) {
  try {
    file_.clear();
    file_.seekg(static_cast<std::streamoff>(offset));
    return parse_result(next_line().value_or(""));
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}, byte {}: {}", quote(path_.string()), offset, error.what()));
  }
}

bool holds_match(const fs::path& folder) {
  if (fs::exists(folder) && !fs::is_directory(folder)) {
    throw InputError(quote(folder.string()) + " is not a folder");
  }
  const auto holds = [&](const char* entry) { return fs::exists(folder / entry); };
  return holds(kSettingsFile) || holds(kResultsFile) || holds(kGamesFolder);
}

void check_folder(const fs::path& folder, const Settings& settings, bool resume) {
  if (!holds_match(folder)) return;
  const std::string name = quote(folder.string());
  if (!resume) {
    throw InputError(name + " already holds results: add --resume, or choose another --out");
  }
  const Settings stored = read_settings(folder);
  if (const auto difference = find_difference(stored, settings)) {
    throw InputError("cannot resume " + name + " with other settings: " + *difference);
  }
  if (settings.games < stored.games) {
    throw InputError(fmt::format("{} holds a match of {} games, and --games can only extend it",
                                 name, stored.games));
  }
}

FolderWriter::FolderWriter(fs::path folder, const Schedule& schedule, bool resume,
                           const std::function<void(const GameResult&)>& visit)
    : folder_(std::move(folder)),
      schedule_(schedule),
      lock_(created(folder_), "another match is running in " + quote(folder_.string())) {
  const Settings& settings = schedule.settings();
  check_folder(folder_, settings, resume);
  int games = 0;
  const std::uintmax_t whole_size = ResultsFile(folder_).read_all(
      schedule, Plies::kSkip, [&](const GameResult& result, std::uintmax_t /*offset*/) {
        visit(result);
        ++games;
      });

  // A finished match keeps its file as it is, and so its version.
  if (games < schedule.size() || !holds_match(folder_) ||
      read_settings(folder_).event != settings.event) {
    write_file(folder_ / kSettingsFile, format_settings(settings));
  }
  const fs::path results = folder_ / kResultsFile;
  append_to_file(results, "");
  fs::resize_file(results, whole_size);
  created(folder_ / kGamesFolder);
}

fs::path FolderWriter::add(const GameResult& result, std::string_view log) {
  const std::string number = fmt::format("{:05}", result.index + 1);
  fs::path log_path = folder_ / kLogsFolder / (number + ".log");
  std::error_code absent;
  fs::remove(log_path, absent);  // a game that was cut off before its line may have left one
  if (!log.empty()) {
    created(log_path.parent_path());
    append_to_file(log_path, log);
  }
  write_file(folder_ / kGamesFolder / (number + ".sgf"), to_sgf(to_record(result, schedule_)));
  append_to_file(folder_ / kResultsFile, format_result(result, schedule_));
  return log.empty() ? fs::path() : log_path;
}

}  // namespace amazons::match
