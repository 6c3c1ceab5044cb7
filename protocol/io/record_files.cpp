#include "protocol/io/record_files.hpp"

#include <algorithm>
#include <fstream>
#include <map>
#include <ostream>
#include <sstream>

#include "engine/records/encoding.hpp"
#include "engine/records/json.hpp"
#include "engine/records/records.hpp"
#include "engine/support/files.hpp"
#include "engine/support/text.hpp"

namespace amazons {
namespace {

namespace fs = std::filesystem;

int match_game_number(std::string_view line) {
  constexpr std::string_view kKey = "\"game\":";
  const std::size_t key = line.find(kKey);
  if (key == std::string_view::npos) throw InputError("this is not the result of a game");
  line.remove_prefix(key + kKey.size());
  return parse_integer(trim(line.substr(0, line.find_first_of(",}"))), "\"game\"", 1, INT32_MAX);
}

// A line at a time, as the file may be far larger than a record file. In the order of the games'
// numbers; with `only`, just that game.
std::vector<Record> load_match(const fs::path& folder, int only, std::ostream& err) {
  const fs::path path = match_results_path(folder);
  std::ifstream file(path, std::ios::binary);
  if (!file) {
    throw InputError(quote(folder.string()) +
                     " is a folder, but not of a match: name the files in it");
  }
  std::multimap<int, Record> games;
  std::string block(kMaxRecordLineBytes + 1, '\0');
  for (int number = 1; file.getline(block.data(), std::ssize(block)) || !file.eof(); ++number) {
    const std::string_view line = trim(without_byte_order_mark(block.c_str()));
    if (!file.fail() && line.empty()) continue;
    if (file.eof()) {
      err << "warning: " << quote(path.string()) << " ends in half a line, which is left out\n";
      break;
    }
    try {
      if (file.fail()) fail_on_line(number, "the line cannot be read, or is over 1 MiB long");
      const int game = match_game_number(line);
      if (only != 0 && game != only) continue;
      for (Record& record : read_json_records(line, {}, number))
        games.emplace(game, std::move(record));
      if (games.size() > kMaxRecords)
        throw InputError("there are too many games: choose with --game");
    } catch (const InputError& error) {
      throw InputError(single_line(path.string()) + ": " + error.what());
    }
  }
  if (games.empty()) {
    throw InputError(quote(folder.string()) + " holds no game" +
                     (only != 0 ? ' ' + std::to_string(only) : " yet"));
  }
  std::vector<Record> records;
  for (auto& [game, record] : games) records.push_back(std::move(record));
  return records;
}

}  // namespace

std::vector<Record> load_games(const std::string& path, std::istream& in, int number) {
  std::ostringstream warnings;  // the records hold them too
  return load_games({&path, 1}, in, number, warnings);
}

std::vector<Record> load_games(std::span<const std::string> paths, std::istream& in, int number,
                               std::ostream& err) {
  std::vector<Record> records;
  for (const std::string& path : paths) {
    const std::string name = path == "-" ? "standard input" : single_line(path);
    std::error_code unknown;
    const bool is_folder = path != "-" && fs::is_directory(path, unknown);
    if (is_folder && paths.size() == 1) return load_match(path, number, err);
    for (Record& record : is_folder     ? load_match(path, 0, err)
                          : path == "-" ? load_records(in, name)
                                        : load_records(path)) {
      if (number == 0 || number == std::ssize(records) + 1) {
        for (const std::string& warning : record.warnings) {
          err << "warning: " << name << ": " << warning << '\n';
        }
      }
      add_record(records, std::move(record));
    }
  }
  if (number == 0) return records;
  if (number < 0 || number > std::ssize(records)) {
    throw InputError("there is no game " + std::to_string(number) + ": " +
                     (paths.size() == 1 ? quote(paths[0]) + " has " : "the files have ") +
                     std::to_string(records.size()));
  }
  return {records[number - 1]};
}

fs::path match_results_path(const fs::path& folder) { return folder / "results.jsonl"; }

void write_all(std::ostream& out, std::string_view text) {
  if (!(out << text << std::flush)) throw InputError("cannot write the output");
}

void check_writable(const fs::path& path) {
  std::error_code unknown;
  // Opening a pipe just to try it would tell its reader that all is written.
  if (fs::is_other(fs::status(path, unknown))) return;
  const bool is_new = !fs::exists(fs::symlink_status(path, unknown));
  append_to_file(path, "");
  if (is_new) fs::remove(path, unknown);
}

}  // namespace amazons
