#include "engine/records/records.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>

#include "engine/records/encoding.hpp"
#include "engine/records/json.hpp"
#include "engine/records/ludii.hpp"
#include "engine/records/sgf.hpp"
#include "engine/records/sgf_syntax.hpp"
#include "engine/records/training_games.hpp"
#include "engine/records/transcode.hpp"
#include "engine/support/text.hpp"

namespace amazons {
namespace {

// Empty unless SGF's CA property names a set that is not Unicode.
std::string declared_charset(std::string_view bytes) {
  const std::size_t start = std::min(bytes.find("CA["), bytes.size());
  const std::string property = to_lower(bytes.substr(start, 32));
  const std::size_t end = property.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_", 3);
  if (end == std::string::npos || property[end] != ']' || property.starts_with("ca[utf")) return "";
  // Files that claim the older Chinese sets use the newer one's characters freely.
  const std::string name = property.starts_with("ca[gb") ? "GB18030" : property.substr(3, end - 3);
  return transcode("", name, "UTF-8") ? name : "";  // CA[ANSI] names no set
}

// The championship's format has one character set. SGF names its own, and else has that of PGN.
std::string charset_of_format(std::string_view bytes) {
  if (bytes.find("#[AM]") != std::string_view::npos) return "GB18030";
  if (std::string declared = declared_charset(bytes); !declared.empty()) return declared;
  const bool has_tag = bytes.find("\"]") != std::string_view::npos;
  return has_tag || find_sgf_tree(bytes) != std::string_view::npos ? std::string(kWesternCharset)
                                                                   : "";
}

std::vector<Record> read_training_records(std::string_view bytes) {
  const train::GamesFile file = train::read_games(bytes);
  std::vector<Record> records;
  for (const train::TrainingGame& game : file.games) {
    Record record;
    record.game = Game(game.start);
    const auto for_white = [&](Score score) {
      return record.game.position().side_to_move() == Color::kWhite ? score : -score;
    };
    record.notes.reserve(game.turns.size());
    for (const train::SearchedTurn& turn : game.turns) {
      MoveNote& note = record.notes.emplace_back();
      (turn.played == turn.best ? note.score : note.better_score) = for_white(turn.score);
      if (turn.played != turn.best) note.better = turn.best;
      record.game.play(turn.played);
    }
    record.event = "Self-play";
    record.result = result_for(for_white(game.outcome));
    add_record(records, std::move(record));
  }
  if (file.whole_bytes < bytes.size() && !records.empty()) {
    records.back().warnings.emplace_back("the game after this one is cut short, and is left out");
  }
  return records;
}

std::vector<Record> read_any_format(std::string_view bytes, const ReadOptions& options) {
  if (bytes.starts_with(train::kGamesMagic)) return read_training_records(bytes);
  const std::string text = decode_text(bytes, charset_of_format(bytes));
  if (is_json(text)) return read_json_records(text, options);
  // The comments of a PGN file may look like anything.
  if (text.starts_with("[Event \"")) return read_move_lists(text, options);
  if (find_sgf_tree(text) != std::string_view::npos) return read_sgf(text);
  return is_ludii_trial(text) ? read_ludii_trials(text) : read_move_lists(text, options);
}

}  // namespace

std::vector<Record> read_records(std::string_view bytes) { return read_records(bytes, {}); }

std::vector<Record> read_records(std::string_view bytes, const ReadOptions& options) {
  if (bytes.size() > kMaxRecordBytes) {
    throw InputError("a record file is at most " + std::to_string(kMaxRecordBytes >> 20) + " MiB");
  }
  std::vector<Record> records = read_any_format(bytes, options);
  if (records.empty()) {
    throw InputError(
        "no game found: expected SGF, PGN, JSON, a championship record, a FEN, or moves such as "
        "d1-d7/g7");
  }
  return records;
}

std::vector<Record> load_records(std::istream& in, std::string_view name) {
  std::string bytes;
  std::array<char, 4096> block{};
  while (in && bytes.size() <= kMaxRecordBytes) {
    in.read(block.data(), block.size());
    bytes.append(block.data(), static_cast<std::size_t>(in.gcount()));
  }
  try {
    if (in.bad()) throw InputError("reading failed");
    return read_records(bytes);
  } catch (const InputError& error) {
    throw InputError(single_line(name) + ": " + error.what());
  }
}

std::vector<Record> load_records(const std::filesystem::path& path) {
  std::error_code unknown;
  const bool is_folder = std::filesystem::is_directory(path, unknown);
  std::ifstream file(path, std::ios::binary);
  if (!file || is_folder) {
    throw InputError("cannot open " + quote(path.string()) + ": " +
                     std::generic_category().message(is_folder ? EISDIR : errno));
  }
  return load_records(file, path.string());
}

}  // namespace amazons
