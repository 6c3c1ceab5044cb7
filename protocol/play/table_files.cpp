#include <algorithm>
#include <array>
#include <ctime>
#include <utility>

#include "engine/records/ccgc.hpp"
#include "engine/records/decimal.hpp"
#include "engine/records/encoding.hpp"
#include "engine/records/formats.hpp"
#include "engine/records/records.hpp"
#include "engine/support/files.hpp"
#include "engine/support/text.hpp"
#include "protocol/play/table.hpp"

namespace amazons {
namespace {

std::string_view unquoted(std::string_view path) {
  const bool quoted =
      path.size() > 2 && (path[0] == '"' || path[0] == '\'') && path.back() == path[0];
  return quoted ? path.substr(1, path.size() - 2) : path;
}

std::string date_today() {
  const std::time_t now = std::time(nullptr);
  std::array<char, 32> text{};
  return {text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%d", std::localtime(&now))};
}

Record new_record(int size) {
  Record record;
  record.game = Game(Position::start(size));
  record.date = date_today();
  return record;
}

Record with_given_heading(Record record, const PlaySettings& settings) {
  const auto take = [](std::string& field, const std::string& given) {
    if (!given.empty()) field = single_line(given);
  };
  for (const Color color : kColors) take(record.players[color], settings.names[color]);
  take(record.event, settings.event);
  take(record.site, settings.site);
  take(record.date, settings.date);
  return record;
}

std::string loaded_message(std::string_view path, std::span<const Record> records) {
  std::string message = "Loaded " + quote(path);
  if (records.size() > 1) {
    message += ", the first of its " + std::to_string(records.size()) + " games";
  }
  message += '.';
  for (const std::string& warning : records[0].warnings) message += "\nWarning: " + warning;
  return message;
}

// The championship's files end in .txt, and always name the teams or the event.
RecordFormat format_for_path(std::string_view path, const PlaySettings& settings) {
  const std::string name = to_lower(path);
  const bool is_named = !(settings.names.white + settings.names.black + settings.event).empty();
  if (name.ends_with(".ccgc") || (name.ends_with(".txt") && is_named)) return RecordFormat::kCcgc;
  return name.ends_with(".pgn") ? RecordFormat::kPgn : RecordFormat::kSgf;
}

}  // namespace

void Table::open_first_game() {
  std::string warning;
  try {
    if (!settings_.autosave_path.empty()) {
      autosave_ = std::make_unique<Autosave>(settings_.autosave_path);
    }
  } catch (const InputError& error) {
    if (settings_.needs_autosave) throw;
    warning = std::string("This game is not saved as it goes: ") + error.what();
  }
  if (const std::optional<SavedGame>& saved = settings_.resumed) {
    game_ = PlayedGame(with_given_heading(saved->game.whole(), settings_),
                       saved->game.whole_is_ended());
    game_.go_to(saved->game.place());
    clocks_ = saved->clocks;
    const bool is_inside = game_.place() < game_.length();
    if (is_inside && engine_is_due()) waiting_ = Waiting::kForPerson;
    message_ = "Resumed after move " + std::to_string(game_.place()) + '.';
    if (clocks_.exist()) message_ += " The clocks stood still meanwhile: time corrects them.";
  } else if (!settings_.load_path.empty()) {
    const std::vector<Record> records = load_records(unquoted(settings_.load_path));
    begin(with_given_heading(records[0], settings_));
    message_ = loaded_message(settings_.load_path, records);
  } else {
    begin(with_given_heading(new_record(settings_.size), settings_));
    message_ =
        "Type a move as three squares: the amazon, where she lands, and her arrow. Or type help.";
  }
  if (!warning.empty()) add_message(warning);
}

void Table::save(std::string_view argument) {
  Record record = game_.record();
  for (const Color color : kColors) record.players[color] = name_of(color);
  const std::string first = to_lower(split_words(argument)[0]);
  const std::string_view rest = trim(argument.substr(first.size()));
  const bool names_format =
      first == "ccgc" || (!rest.empty() && (first == "sgf" || first == "pgn" || first == "json"));
  std::string path(unquoted(names_format ? rest : argument));
  if (path.empty()) path = ccgc_file_name(record);
  const RecordFormat format =
      names_format ? parse_record_format(first) : format_for_path(path, settings_);
  const std::string text = write_records({&record, 1}, format);

  std::error_code missing;
  const bool has_content = std::filesystem::file_size(path, missing) > 0 && !missing;
  if (std::exchange(replaceable_, path) != path && has_content) {
    throw InputError(quote(path) + " exists: save again to replace it");
  }
  const bool is_ccgc = format == RecordFormat::kCcgc;
  write_file(path, is_ccgc ? encode_gbk(text) : text);
  message_ = "Saved " +
             (is_ccgc ? "the championship's record as '" + single_line(path) + '\'' : quote(path)) +
             '.';
}

void Table::load(std::string_view path) {
  path = unquoted(path);
  const std::vector<Record> records = load_records(path);
  begin(records[0]);
  computer_.new_game();
  message_ = loaded_message(path, records);
}

void Table::restart(std::string_view size) {
  if (!size.empty()) settings_.size = parse_integer(size, "the size", kMinStartSide, kMaxSide);
  begin(with_given_heading(new_record(settings_.size), settings_));
  computer_.new_game();
}

void Table::begin(Record record) {
  clocks_ = Clocks();
  if (const int milliseconds = settings_.engine.game_milliseconds; milliseconds > 0) {
    const Duration allowance = std::chrono::milliseconds(milliseconds);
    record.time_control = format_decimal(milliseconds, 3);
    for (const Color color : kColors) clocks_.set(color, allowance);
    const std::vector<Turn>& turns = record.game.turns();
    for (std::size_t i = 0; i < std::min(turns.size(), record.notes.size()); ++i) {
      const std::optional<Duration>& left = record.notes[i].time_left;
      if (left) clocks_.set(turns[i].color, std::min(*left, allowance));
    }
  }
  game_ = PlayedGame(std::move(record));
  waiting_ = Waiting::kAsUsual;
  replaceable_.clear();
  if (autosave_) autosave_->begin_new_game();
}

// A game without a move leaves the one before it to be resumed.
void Table::autosave() {
  if (!autosave_ || game_.length() == 0) return;
  try {
    autosave_->save({game_, clocks_, settings_.human, computer_.level(), settings_.engine});
  } catch (const InputError& error) {
    add_message(std::string("The game is not saved: ") + error.what());
  }
}

}  // namespace amazons
