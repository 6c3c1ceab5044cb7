#include "protocol/play/table.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "engine/notation/moves.hpp"
#include "engine/records/encoding.hpp"
#include "engine/support/text.hpp"
#include "protocol/io/default_time.hpp"
#include "protocol/io/wording.hpp"

namespace amazons {
namespace {

struct Level {
  PlayerKind kind;
  std::optional<int> depth;
  std::chrono::seconds time{1};
};

constexpr std::array<Level, kMaxLevel> kLevels{
    {{PlayerKind::kRandom, {}},
     {PlayerKind::kGreedy, {}},
     {PlayerKind::kAlphaBeta, 1},
     {PlayerKind::kAlphaBeta, 2},
     {PlayerKind::kAlphaBeta, {}},
     {PlayerKind::kAlphaBeta, {}, std::chrono::seconds(5)}}};

// Squares, or Botzone's six numbers: column and row of each square, from 0 at the top left.
Move parse_typed_move(std::string_view text, BoardSize size) {
  if (text.find_first_not_of("0123456789 \t,;()[]") != std::string_view::npos)
    return parse_move(text);
  std::string spaced(text);
  std::ranges::replace_if(
      spaced, [](char c) { return !is_digit(c); }, ' ');
  const std::vector<std::string_view> numbers = split_words(spaced);
  if (numbers.size() != 6) {
    throw InputError(
        "a move is six numbers: the column and row of the amazon, of her landing square and of the "
        "arrow");
  }
  const auto square = [&](std::size_t i) {
    const int file = parse_integer(numbers[i], "a column", 0, size.width - 1);
    return Square(file,
                  size.height - 1 - parse_integer(numbers[i + 1], "a row", 0, size.height - 1));
  };
  return {square(0), square(2), square(4)};
}

}  // namespace

Table::Table(PlaySettings settings) : settings_(std::move(settings)) {
  if (settings_.level != 0) set_level(std::to_string(settings_.level));
  restart(std::to_string(settings_.size));
  message_ =
      "Type a move as three squares: the amazon, where she lands, and her arrow. Or type help.";
  if (!settings_.load_path.empty()) load(settings_.load_path);
}

void Table::enter(std::string_view line) {
  line = trim(line);
  picked_ = Move();
  message_.clear();
  if (line.empty()) return;
  std::string name = to_lower(split_words(line)[0]);
  const std::string_view argument = trim(line.substr(name.size()));
  for (const auto& [other, usual] :
       {std::pair("colour", "color"), {"size", "new"}, {"exit", "quit"}, {"?", "help"}}) {
    if (name == other) name = usual;
  }
  const auto command = std::ranges::find(commands(), name, &Command::name);
  try {
    if (command != commands().end()) {
      const bool optional = command->argument.starts_with('[');
      if (!optional && argument.empty() != command->argument.empty()) {
        throw InputError("the form is: " + name + ' ' + std::string(command->argument));
      }
      (this->*command->run)(argument);
    } else if (std::ranges::any_of(line, is_digit)) {
      play(parse_typed_move(line, position().size()));
    } else {
      throw InputError(quote(line) + " is neither a move nor a command: type help");
    }
  } catch (const InputError& error) {
    message_ = single_line(error.what());
  }
}

void Table::click(std::optional<Square> square) {
  message_.clear();
  try {
    if (square) return pick(*square);
    picked_ = Move();
  } catch (const InputError& error) {
    message_ = error.what();
  }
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
  if (is_over()) throw InputError("the game is over: type new, undo, save or quit");
}

void Table::play(Move move) {
  require_game_on();
  record_.game.play(move);
  record_.result.clear();
  picked_ = Move();
}

bool Table::engine_is_due() const {
  return !is_over() && !settings_.human[position().side_to_move()];
}

void Table::play_engine_move() {
  PlayerSettings player = settings_.player;
  Limits limits = with_default_time(settings_.caps, std::chrono::seconds(1));
  if (settings_.level != 0) {
    const Level& level = kLevels[settings_.level - 1];
    player.kind = level.kind;
    limits = Limits();
    limits.depth = level.depth;
    limits.max_time = level.time;
  }
  if (!opponent_) opponent_ = make_player(player);
  const Color color = position().side_to_move();
  const Move move = opponent_->think(position(), limits, {}).best_move();
  play(move);
  message_ = capitalized(color) + " plays " + to_string(move) + '.';
}

BoardView Table::view() const {
  const std::vector<Turn>& turns = record_.game.turns();
  BoardView view{position(), turns.empty() ? Move() : turns.back().move, picked_, {}};
  if (picked_.from.exists()) view.choices = position().landings(picked_.from);
  if (picked_.to.exists()) view.choices = position().targets(picked_.from, picked_.to);
  return view;
}

std::string Table::prompt() const {
  const std::string mover = capitalized(position().side_to_move());
  if (is_over()) {
    return mover + (resigned_ ? " resigns. " : " cannot move. ") +
           capitalized(opponent(position().side_to_move())) + " wins. > ";
  }
  if (engine_is_due()) return mover + " is thinking...";
  if (picked_.to.exists()) return mover + ": click where the arrow lands > ";
  return mover + (picked_.from.exists() ? ": click where she lands > " : " to move > ");
}

std::string Table::name_of(Color color) const {
  if (!record_.players[color].empty()) return record_.players[color];
  if (settings_.human[color]) return "Human";
  return settings_.level == 0 ? "Computer" : "Computer, level " + std::to_string(settings_.level);
}

std::vector<std::string> Table::summary(std::size_t lines) const {
  std::vector<std::string> text{"W  " + clipped(name_of(Color::kWhite)),
                                "B  " + clipped(name_of(Color::kBlack)), ""};
  const std::vector<Turn>& turns = record_.game.turns();
  const std::size_t shown = std::min(turns.size(), lines - std::min(lines, text.size()));
  for (std::size_t i = turns.size() - shown; i < turns.size(); ++i) {
    text.push_back(padded_left(std::to_string(i + 1), 2) + ". " + capitalized(turns[i].color)[0] +
                   ' ' + to_string(turns[i].move));
  }
  return text;
}

}  // namespace amazons
