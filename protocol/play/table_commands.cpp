#include <algorithm>
#include <array>
#include <utility>

#include "engine/notation/moves.hpp"
#include "engine/records/formats.hpp"
#include "engine/records/records.hpp"
#include "engine/support/files.hpp"
#include "engine/support/text.hpp"
#include "protocol/io/default_time.hpp"
#include "protocol/io/record_files.hpp"
#include "protocol/io/wording.hpp"
#include "protocol/play/table.hpp"

namespace amazons {
namespace {

std::string_view unquoted(std::string_view path) {
  const bool quoted =
      path.size() > 2 && (path[0] == '"' || path[0] == '\'') && path.back() == path[0];
  return quoted ? path.substr(1, path.size() - 2) : path;
}

}  // namespace

std::span<const Table::Command> Table::commands() {
  static constexpr std::array<Command, 10> kCommands{{
      {"hint", "", "suggest a move", &Table::hint},
      {"undo", "", "take back your move", &Table::undo},
      {"save", "FILE", "as SGF, or FILE.pgn", &Table::save},
      {"load", "FILE", "go on with a game", &Table::load},
      {"new", "[SIZE]", "start again, on 4 to 10", &Table::restart},
      {"color", "SIDE", "white, black or both", &Table::set_color},
      {"level", "N", "from 1 (easy) to 6", &Table::set_level},
      {"resign", "", "give up", &Table::resign},
      {"help", "", "show this", &Table::help},
      {"quit", "", "leave", &Table::quit},
  }};
  return kCommands;
}

void Table::help(std::string_view) {
  message_ =
      "An amazon moves like a chess queen, then shoots an arrow the same way, which\n"
      "blocks its square (#). Whoever cannot move loses. Type three squares (d1 d7 g7),\n"
      "or their columns and rows (3 9 3 3 6 3), or on the coloured board click them.";
  for (std::size_t i = 0; i < commands().size(); ++i) {
    const Command& command = commands()[i];
    const std::string entry =
        padded(std::string(command.name) + ' ' + std::string(command.argument), 12) +
        std::string(command.help);
    message_ += i % 2 == 0 ? "\n  " + padded(entry, 39) : entry;
  }
}

void Table::hint(std::string_view) {
  require_game_on();
  PlayerSettings adviser = settings_.player;
  adviser.kind = PlayerKind::kAlphaBeta;
  adviser.hash_megabytes = std::min(adviser.hash_megabytes, PlayerSettings().hash_megabytes);
  const Limits limits = with_default_time(settings_.caps, std::chrono::seconds(1));
  const Line best = make_player(adviser)->think(position(), limits, {}).lines.front();
  message_ = "Hint: " + to_string(best.moves.front()) + " (" + signed_score(best.score) +
             " squares for you)";
}

void Table::undo(std::string_view) {
  if (!std::exchange(resigned_, false)) {
    // Back to a person's turn, or the engine would move again at once.
    Game game = record_.game;
    for (bool by_person = false; !by_person; game.undo()) {
      if (game.turns().empty()) throw InputError("there is no move of yours to take back");
      by_person = settings_.human[game.turns().back().color];
    }
    record_.game = std::move(game);
  }
  record_.result.clear();
  message_ = "Taken back.";
}

void Table::resign(std::string_view) {
  require_game_on();
  resigned_ = true;
  record_.result = win_for(opponent(position().side_to_move())) + "Resign";
}

void Table::save(std::string_view path) {
  path = unquoted(path);
  std::error_code missing;
  const bool has_content = std::filesystem::file_size(path, missing) > 0 && !missing;
  if (std::exchange(replaceable_, path) != path && has_content) {
    throw InputError(quote(path) + " exists: save again to replace it");
  }
  Record record = record_;
  for (const Color color : kColors) record.players[color] = name_of(color);
  const bool is_pgn = to_lower(path).ends_with(".pgn");
  write_file(path, write_records({&record, 1}, is_pgn ? RecordFormat::kPgn : RecordFormat::kSgf));
  message_ = "Saved " + quote(path) + '.';
}

void Table::load(std::string_view path) {
  path = unquoted(path);
  const std::vector<Record> records = load_records(path);
  begin(records.front());
  message_ = "Loaded " + quote(path);
  if (records.size() > 1)
    message_ += ", the first of its " + std::to_string(records.size()) + " games";
  message_ += '.';
}

void Table::restart(std::string_view size) {
  if (!size.empty()) settings_.size = parse_integer(size, "the size", kMinStartSide, kMaxSide);
  Record record;
  record.game = Game(Position::start(settings_.size));
  begin(std::move(record));
}

void Table::begin(Record record) {
  record_ = std::move(record);
  resigned_ = false;
  replaceable_.clear();
  if (opponent_) opponent_->new_game();
}

void Table::set_color(std::string_view color) { settings_.human = parse_human_colors(color); }

void Table::set_level(std::string_view level) {
  settings_.level = parse_integer(level, "the level", 1, kMaxLevel);
  opponent_.reset();
  message_ = "The computer plays at level " + std::to_string(settings_.level) + '.';
}

}  // namespace amazons
