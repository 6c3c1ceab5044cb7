#include "protocol/play/table.hpp"

#include <algorithm>
#include <utility>

#include "engine/notation/moves.hpp"
#include "engine/records/encoding.hpp"
#include "engine/records/move_text.hpp"
#include "engine/support/text.hpp"
#include "protocol/io/wording.hpp"

namespace amazons {
namespace {

PlaySettings with_level_checked(PlaySettings settings) {
  if (settings.level != 0) parse_integer(std::to_string(settings.level), "the level", 1, kMaxLevel);
  return settings;
}

}  // namespace

std::string side_label(const Clocks& clocks, Color color) {
  const std::string letter = capitalized(color).substr(0, 1);
  return clocks.exist() ? letter + padded_left(clocks.reading(color), 8) : letter;
}

Table::Table(PlaySettings settings)
    : settings_(with_level_checked(std::move(settings))), computer_(settings_) {
  open_first_game();
  settle();
}

void Table::enter(std::string_view line) {
  line = trim(line);
  picked_ = Move();
  message_.clear();
  if (line.empty()) return;
  try {
    computer_.write_log('>', line);
    run_line(line);
  } catch (const InputError& error) {
    message_ = single_line(error.what());
  }
  settle();
}

void Table::run_line(std::string_view line) {
  std::string name = to_lower(split_words(line)[0]);
  const std::string_view argument = trim(line.substr(name.size()));
  for (const auto& [other, usual] :
       {std::pair("colour", "color"), {"size", "new"}, {"exit", "quit"}, {"?", "help"}}) {
    if (name == other) name = usual;
  }
  if (const auto command = std::ranges::find(commands(), name, &Command::name);
      command != commands().end()) {
    if (!command->argument.starts_with('[') && argument.empty() != command->argument.empty()) {
      throw InputError("the form is: " + name + ' ' + std::string(command->argument));
    }
    return (this->*command->run)(argument);
  }
  // A Chinese keyboard types full-width letters and brackets, and SAU puts a word before a move.
  const std::string move = fold_to_ascii(name == "move" ? argument : line);
  const std::optional<MoveSpelling> spelling = spelling_of(move);
  if (!spelling) throw InputError(quote(line) + " is neither a move nor a command: type help");
  play(parse_typed_move(move, *spelling, position().size()));
  spelling_ = *spelling;
}

void Table::click(std::optional<Square> square) {
  message_.clear();
  const std::size_t place = game_.place();
  try {
    if (square) pick(*square);
    if (!square) picked_ = Move();
  } catch (const InputError& error) {
    message_ = error.what();
  }
  if (game_.place() == place) return;
  computer_.write_log('>', to_string(view().last));
  settle();
}

void Table::pick(Square square) {
  require_game_on();
  const Color color = position().side_to_move();
  const bool is_own = position().amazons(color).contains(square);
  if (square == picked_.to) {
    picked_.to = Square();
  } else if (picked_.to.exists() && (!is_own || square == picked_.from)) {
    play({picked_.from, picked_.to, square});
  } else if (square == picked_.from) {
    picked_ = Move();
  } else if (is_own) {
    if (position().landings(square).none())
      throw InputError("the amazon on " + to_string(square) + " cannot move");
    picked_ = {square, {}, {}};
  } else if (!picked_.from.exists()) {
    throw InputError("first click a " + to_string(color) + " amazon");
  } else {
    // Shooting back is always allowed, so a trial of that move tests the landing alone.
    Game(position()).play({picked_.from, square, picked_.from});
    picked_.to = square;
  }
}

void Table::require_game_on() const {
  if (game_.is_over()) throw InputError("the game is over: type new, undo, save or quit");
}

void Table::play(Move move) {
  require_game_on();
  game_.play(move, clocks_.left(position().side_to_move()));
  waiting_ = Waiting::kAsUsual;
  picked_ = Move();
}

bool Table::engine_is_due() const {
  if (game_.is_over() || waiting_ == Waiting::kForPerson) return false;
  return waiting_ == Waiting::kForComputer || !settings_.human[position().side_to_move()];
}

void Table::play_engine_move() {
  const Color color = position().side_to_move();
  const bool was_separated = position().is_separated();
  const Move move = computer_.choose_move(game_.game(), clocks_.left(color));
  // The real clock runs on while the operator carries the move to the board.
  clocks_.charge(color, std::chrono::milliseconds(settings_.engine.overhead_milliseconds));
  play(move);
  message_ = capitalized(color) + " plays " + to_string(move);
  if (spelling_ != MoveSpelling::kSquares) {
    message_ += " (" + spell_move(move, spelling_, position().size()) + ')';
  }
  message_ += '.';
  if (was_separated && !game_.is_over())
    add_message("The sides are apart: count gives the result.");
  settle();
}

// After anything that may have changed the game.
void Table::settle() {
  const bool is_on = !closed_ && !game_.is_over() && waiting_ != Waiting::kForPerson;
  clocks_.run(is_on ? std::optional(position().side_to_move()) : std::nullopt);
  autosave();
  if (!message_.empty()) computer_.write_log('<', message_);
  if (is_on && !engine_is_due() && !settings_.human[opponent(position().side_to_move())]) {
    computer_.ponder(game_.game());
  } else {
    computer_.rest();
  }
}

void Table::add_message(const std::string& line) {
  message_.append(message_.empty() ? "" : "\n").append(single_line(line));
}

BoardView Table::view() const {
  const std::vector<Turn>& turns = game_.game().turns();
  BoardView view{position(), turns.empty() ? Move() : turns.back().move, picked_, {}};
  if (picked_.from.exists()) view.choices = position().landings(picked_.from);
  if (picked_.to.exists()) view.choices = position().targets(picked_.from, picked_.to);
  return view;
}

std::string Table::prompt() const {
  const std::string mover = capitalized(position().side_to_move());
  if (game_.is_ended() && !game_.whole().result.ends_with("Resign")) {
    const std::string margin =
        game_.whole().result.substr(std::min<std::size_t>(2, game_.whole().result.size()));
    return "Counted out. " + capitalized(*winner(game_.whole())) + " wins" +
           (margin.empty() ? "" : " by " + margin) + ". > ";
  }
  if (game_.is_over()) {
    return mover + (game_.is_ended() ? " resigns. " : " cannot move. ") +
           capitalized(opponent(position().side_to_move())) + " wins. > ";
  }
  if (engine_is_due()) return mover + " is thinking...";
  if (picked_.to.exists()) return mover + ": click where the arrow lands > ";
  return mover + (picked_.from.exists() ? ": click where she lands > " : " to move > ");
}

std::string Table::name_of(Color color) const {
  if (!game_.whole().players[color].empty()) return game_.whole().players[color];
  if (settings_.human[color]) return "Human";
  if (computer_.level() != 0) return "Computer, level " + std::to_string(computer_.level());
  const int skill = settings_.player.skill;
  return skill == kMaxSkill ? "Computer" : "Computer, skill " + std::to_string(skill);
}

std::vector<std::string> Table::summary(std::size_t lines) const {
  std::vector<std::string> text;
  text.reserve(lines);
  for (const Color color : kColors) {
    text.push_back(side_label(clocks_, color) + "  " + clipped(name_of(color)));
  }
  text.emplace_back();
  const std::vector<Turn>& turns = game_.game().turns();
  const std::size_t shown = std::min(turns.size(), lines - std::min(lines, text.size()));
  for (std::size_t i = turns.size() - shown; i < turns.size(); ++i) {
    text.push_back(padded_left(std::to_string(i + 1), 2) + ". " + capitalized(turns[i].color)[0] +
                   ' ' + to_string(turns[i].move));
  }
  return text;
}

}  // namespace amazons
