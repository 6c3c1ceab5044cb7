#include <algorithm>
#include <ctime>
#include <limits>
#include <sstream>

#include "engine/notation/moves.hpp"
#include "engine/records/records.hpp"
#include "engine/records/sgf.hpp"
#include "engine/support/files.hpp"
#include "engine/support/text.hpp"
#include "protocol/gtp/gtp.hpp"
#include "protocol/gtp/proof_commands.hpp"
#include "protocol/io/diagram.hpp"

namespace amazons {
namespace {

int parse_gtp_int(std::string_view text, std::string_view name) {
  return parse_integer(text, name, 0, std::numeric_limits<int>::max());
}

Reply set_board_size(Session& session, Arguments words) {
  const int side = parse_gtp_int(words[0], "the size");
  if (side < kMinStartSide || side > kMaxSide) throw InputError("unacceptable size");
  session.new_game(Position::start(side));
  return {};
}

Reply clear_board(Session& session, Arguments) {
  session.new_game(Position::start(session.board_side()));
  return {};
}

Reply accept_komi(Session&, Arguments words) {
  std::istringstream text{std::string(words[0])};
  double komi = 0;
  if (!(text >> komi) || !text.eof())
    throw InputError("komi must be a number, not " + quote(words[0]));
  return {};
}

Reply play_move(Session& session, Arguments words) {
  const Color color = parse_color(words[0]);
  const std::string text = join(words.subspan(1));
  if (to_lower(text) == "pass") throw InputError("illegal move: there are no passes in Amazons");
  session.play(color, parse_move(text));
  return {};
}

Reply generate_move(Session& session, Arguments words) {
  const Color color = parse_color(words[0]);
  const Move move = session.choose_move(color);
  if (!move.exists()) return {"resign"};
  session.play(color, move);
  session.ponder();
  return to_string(move);
}

Reply suggest_move(Session& session, Arguments words) {
  const Move move = session.choose_move_afresh(parse_color(words[0]));
  return move.exists() ? to_string(move) : "resign";
}

Reply undo_move(Session& session, Arguments) {
  if (!session.undo()) throw InputError("cannot undo");
  return {};
}

Reply set_time(Session& session, Arguments words) {
  const std::chrono::seconds main_time(parse_gtp_int(words[0], "the main time"));
  const std::chrono::seconds period(parse_gtp_int(words[1], "the overtime period"));
  const int moves = parse_gtp_int(words[2], "the moves in a period");
  const bool has_period = period.count() > 0;
  std::optional<GameClock> clock;
  if (has_period ? moves > 0 : main_time.count() > 0) {
    clock = GameClock(
        {.main_time = main_time, .period = period, .period_moves = has_period ? moves : 0});
  }
  session.clock(Color::kWhite) = session.clock(Color::kBlack) = clock;
  return {};
}

Reply set_time_left(Session& session, Arguments words) {
  std::optional<GameClock>& clock = session.clock(parse_color(words[0]));
  // A controller that lets a flag fall may count on below zero.
  using Range = std::numeric_limits<int>;
  const std::chrono::seconds left(
      std::max(parse_integer(words[1], "the time", Range::min(), Range::max()), 0));
  const int moves = parse_gtp_int(words[2], "the moves left");
  if (!clock) {
    clock = moves > 0 ? GameClock({.period = left, .period_moves = moves})
                      : GameClock({.main_time = left});
  }
  clock->correct(left, moves);
  return {};
}

Reply load_game(Session& session, Arguments words) {
  const auto kept = static_cast<std::size_t>(
      words.size() > 1 ? std::max(parse_gtp_int(words[1], "the move number"), 1) - 1
                       : std::numeric_limits<int>::max());
  try {
    Game game = load_records(std::filesystem::path(words[0])).front().game;
    while (game.turns().size() > kept) game.undo();
    session.set_game(std::move(game));
  } catch (const InputError& error) {
    throw InputError(std::string("cannot load file: ") + error.what());
  }
  return {};
}

Reply print_game(Session& session, Arguments words) {
  Record record;
  record.game = session.game();
  if (session.position().is_over()) {
    record.result = session.position().side_to_move() == Color::kWhite ? "B+" : "W+";
  }
  const std::string sgf = to_sgf(record);
  if (words.empty()) return sgf;
  write_file(words[0], sgf);
  return {};
}

Reply select_game(Session&, Arguments words) {
  if (to_lower(join(words)) != "amazons") throw InputError("unsupported game: only Amazons");
  return {};
}

Reply cpu_time(Session&, Arguments) {
  return format_fixed(static_cast<double>(std::clock()) / CLOCKS_PER_SEC, 3);
}

auto always(std::string_view text) {
  return [text](Session&, Arguments) { return std::string(text); };
}

}  // namespace

std::vector<Command> standard_commands() {
  return {
      {"protocol_version", "", "the version of GTP", always("2")},
      {"name", "", "the engine's name", always(kEngineName)},
      {"version", "", "the engine's version", always(AMAZONS_VERSION)},
      {"list_games", "", "the games that the engine plays", always("Amazons")},
      {"set_game", "NAME...", "choose the game", select_game},
      {"boardsize", "N", "start a game on a board from 4x4 to 10x10", set_board_size},
      {"clear_board", "", "start a game from the standard set-up", clear_board},
      {"komi", "NUMBER", "accepted and ignored", accept_komi},
      {"play", "COLOR MOVE...", "play a move, such as d1-d7/g7", play_move},
      {"genmove", "COLOR", "choose and play a move", generate_move},
      {"reg_genmove", "COLOR", "choose a move without playing it", suggest_move},
      {"undo", "", "take back one move", undo_move},
      {"showboard", "", "draw the board",
       [](Session& session, Arguments) { return '\n' + draw_position(session.position()); }},
      {"time_settings", "MAIN PERIOD MOVES", "set both clocks, in seconds", set_time},
      {"time_left", "COLOR SECONDS MOVES", "correct a clock", set_time_left},
      {"final_score", "", "the proved result under best play", final_score},
      {"loadsgf", "FILE [N]", "load a record, up to just before move N", load_game},
      {"printsgf", "[FILE]", "the game as SGF, in the reply or in a file", print_game},
      {"cputime", "", "processor seconds used so far", cpu_time},
  };
}

}  // namespace amazons
