#include <algorithm>
#include <array>
#include <cstdlib>

#include "engine/notation/moves.hpp"
#include "engine/records/decimal.hpp"
#include "engine/records/move_text.hpp"
#include "engine/support/text.hpp"
#include "protocol/io/wording.hpp"
#include "protocol/play/table.hpp"

namespace amazons {
namespace {

// A bare number could be minutes or seconds, and a wrong guess would lose on time.
Duration parse_clock_reading(std::string_view text) {
  const std::optional<Duration> time = parse_clock_time(text);
  if (!time || text.find(':') == std::string_view::npos) {
    throw InputError(quote(text) + " is not a time: give minutes and seconds, as in 12:30");
  }
  if (*time > std::chrono::milliseconds(kMaxMilliseconds)) {
    throw InputError("a clock holds at most 24 days");
  }
  return *time;
}

std::string margin_text(Score margin) { return format_decimal(std::abs(margin.hundredths()), 2); }

}  // namespace

std::span<const Table::Command> Table::commands() {
  static constexpr std::array<Command, 15> kCommands{{
      {"hint", "", "suggest a move", &Table::hint},
      {"go", "", "let the computer move now", &Table::go},
      {"undo", "", "take back your move", &Table::undo},
      {"redo", "", "play it again", &Table::redo},
      {"goto", "N", "go to move N; 0 is the start", &Table::go_to},
      {"time", "[SIDE M:SS]", "correct a clock", &Table::set_time},
      {"count", "", "count out a decided game", &Table::count},
      {"resign", "", "give up", &Table::resign},
      {"save", "FILE", "SGF, FILE.pgn, or: save ccgc", &Table::save},
      {"load", "FILE", "go on with a game", &Table::load},
      {"new", "[SIZE]", "start again, on 4 to 10", &Table::restart},
      {"color", "SIDE", "white, black or both", &Table::set_color},
      {"level", "N", "from 1 (easy) to 6", &Table::set_level},
      {"quit", "", "leave; --resume goes on", &Table::quit},
      {"help", "", "", &Table::help},
  }};
  return kCommands;
}

// With the board and the prompt, it just fits on 24 lines of 80 columns.
void Table::help(std::string_view) {
  message_ =
      "An amazon moves like a chess queen, then shoots an arrow the same way, which\n"
      "blocks its square (#). Whoever cannot move loses. Type three squares (d1 d7 g7),\n"
      "their columns and rows (3 9 3 3 6 3 or DJDDGD), or click them on the board.";
  for (std::size_t i = 0; !commands()[i].help.empty(); ++i) {
    const Command& command = commands()[i];
    const std::string usage = std::string(command.name) + ' ' + std::string(command.argument) + ' ';
    const std::string entry = padded(usage, 11) + std::string(command.help);
    message_ += i % 2 == 0 ? "\n " + padded(entry, 41) : entry;
  }
}

void Table::hint(std::string_view) {
  require_game_on();
  const Line best = computer_.hint(position());
  message_ = "Hint: " + to_string(best.moves.front()) + " (" + signed_score(best.score) +
             " squares for you)";
}

void Table::go(std::string_view) {
  require_game_on();
  waiting_ = Waiting::kForComputer;
}

// This and redo stop at a person's turn, or the computer would move at once.
void Table::undo(std::string_view) {
  if (game_.is_ended()) {
    game_.reopen();
  } else {
    std::size_t place = game_.place();
    do {
      if (place == 0) throw InputError("there is no move of yours to take back");
    } while (!settings_.human[game_.game().turns()[--place].color]);
    game_.go_to(place);
    waiting_ = Waiting::kAsUsual;
  }
  message_ = "Taken back.";
}

void Table::redo(std::string_view) {
  if (game_.place() == game_.length()) throw InputError("there is no move to redo");
  const std::vector<Turn>& turns = game_.whole().game.turns();
  std::size_t place = game_.place() + 1;
  while (place < turns.size() && !settings_.human[turns[place].color]) ++place;
  game_.go_to(place);
  waiting_ = Waiting::kAsUsual;
  message_ = "Played again.";
}

void Table::go_to(std::string_view place) {
  game_.go_to(parse_integer<std::size_t>(place, "the move", 0, game_.length()));
  const bool is_inside = game_.place() < game_.length();
  waiting_ = is_inside ? Waiting::kForPerson : Waiting::kAsUsual;
  message_ = "Move " + std::to_string(game_.place()) + " of " + std::to_string(game_.length()) +
             (is_inside ? ". A move, or go, drops those after it." : ".");
}

void Table::set_time(std::string_view times) {
  const std::string plain = fold_to_ascii(times);
  const std::vector<std::string_view> words = split_words(plain);
  if (words.size() % 2 != 0) {
    throw InputError("the form is: time white 12:30, or for White and Black, time 12:30 11:05");
  }
  Clocks corrected = clocks_;
  for (std::size_t i = 0; i < words.size(); i += 2) {
    const bool names_side = !is_digit(words[i][0]);
    if (!names_side) corrected.set(Color::kWhite, parse_clock_reading(words[i]));
    corrected.set(names_side ? parse_color(words[i]) : Color::kBlack,
                  parse_clock_reading(words[i + 1]));
  }
  if (!corrected.exist()) throw InputError("there are no clocks: time 15:00 15:00 starts them");
  clocks_ = corrected;
  for (const Color color : kColors) {
    const std::string reading = clocks_.left(color) ? clocks_.reading(color) : "no clock";
    message_ += (message_.empty() ? "" : " ") + capitalized(color) + " has " + reading + '.';
  }
}

void Table::count(std::string_view) {
  if (game_.is_ended()) require_game_on();
  const Margin margin = computer_.count(position());
  const bool mover_wins = margin.lower > Score();
  if (!mover_wins && margin.upper > Score()) {
    throw InputError("the game cannot be counted out yet: no win is proved");
  }
  const Color mover = position().side_to_move();
  const Color won = mover_wins ? mover : opponent(mover);
  const std::string least = margin_text(mover_wins ? margin.lower : margin.upper);
  if (margin.is_exact()) return game_.end(win_for(won) + least, "counted out");
  game_.end(win_for(won), "counted out, by at least " + least);
  message_ = "The win is proved, by at least " + least + " squares, but not the exact margin.";
}

void Table::resign(std::string_view) {
  require_game_on();
  game_.end(win_for(opponent(position().side_to_move())) + "Resign", "");
}

void Table::set_color(std::string_view color) {
  settings_.human = parse_human_colors(color);
  waiting_ = Waiting::kAsUsual;
}

void Table::set_level(std::string_view level) {
  computer_.set_level(parse_integer(level, "the level", 1, kMaxLevel));
  message_ = "The computer plays at level " + std::to_string(computer_.level()) + '.';
}

}  // namespace amazons
