#include <fmt/core.h>

#include <algorithm>
#include <ctime>
#include <filesystem>
#include <iostream>
#include <limits>
#include <memory>

#include "engine/notation/moves.hpp"
#include "engine/records/records.hpp"
#include "engine/records/sgf.hpp"
#include "engine/support/files.hpp"
#include "engine/support/text.hpp"
#include "protocol/gtp/gtp.hpp"
#include "protocol/gtp/proof_commands.hpp"
#include "protocol/gtp/values.hpp"
#include "protocol/io/decimal.hpp"
#include "protocol/io/diagram.hpp"

namespace amazons {
namespace {

Reply set_board_size(Session& session, Arguments words) {
  const int side = parse_gtp_count(words[0], "the size");
  if (side < kMinStartSide || side > kMaxSide) throw InputError("unacceptable size");
  session.new_game(Position::start(side));
  return {};
}

Reply clear_board(Session& session, Arguments) {
  session.new_game(Position::start(session.board_side()));
  return {};
}

Reply accept_komi(Session&, Arguments words) {
  if (!read_decimal(words[0])) throw InputError("komi must be a number, not " + quote(words[0]));
  return {};
}

Reply play_move(Session& session, Arguments words) {
  const Color color = parse_color(words[0]);
  const std::string text = join(words.subspan(1));
  if (to_lower(text) == "pass") throw InputError("illegal move: there are no passes in Amazons");
  session.play(color, parse_move(text));
  return {};
}

Reply generate_move(Session& session, Color color, std::string& last_search) {
  const Report report = session.think_on_clock(color, search_caps(session.settings()));
  last_search = describe_search(report, session.position().with_side_to_move(color),
                                session.settings().player);
  const Move move = report.best_move();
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
  const Duration main_time = parse_gtp_seconds(words[0], "the main time");
  const Duration period = parse_gtp_seconds(words[1], "the overtime period");
  const int moves = parse_gtp_count(words[2], "the moves in a period");
  for (const Color color : kColors) session.set_clock(color, gtp_clock(main_time, period, moves));
  return {};
}

Reply set_time_left(Session& session, Arguments words) {
  const Color color = parse_color(words[0]);
  // A controller that lets a flag fall may count on below zero.
  const bool has_fallen = read_decimal(words[1]).value_or(0) < 0;
  const Duration left = has_fallen ? Duration::zero() : parse_gtp_seconds(words[1], "the time");
  int moves = parse_gtp_count(words[2], "the moves left");
  // In byo-yomi the count is of periods, and each is for one move.
  const std::optional<GameClock>& clock = session.clock_of(color);
  if (clock && clock->control().period_moves == 1) moves = std::min(moves, 1);
  session.correct_clock(color, std::chrono::floor<std::chrono::seconds>(left), moves);
  return {};
}

// A last word of digits is the move number, unless it completes the name of a file.
std::pair<std::string_view, std::string_view> split_path_and_number(std::string_view text) {
  const std::size_t space = text.rfind(' ');
  std::error_code ignored;
  if (space == std::string_view::npos || !read_decimal(text.substr(space + 1)) ||
      std::filesystem::exists(text, ignored)) {
    return {unquote(text), ""};
  }
  return {unquote(trim(text.substr(0, space))), text.substr(space + 1)};
}

Reply load_game(Session& session, Arguments words) {
  const std::string text = join(words);
  const auto [path, number] = split_path_and_number(text);
  const int stop_before = number.empty() ? std::numeric_limits<int>::max()
                                         : std::max(parse_gtp_count(number, "the move number"), 1);
  Record record;
  try {
    record = std::move(load_records(std::filesystem::path(path)).front());
  } catch (const InputError& error) {
    throw InputError(std::string("cannot load file: ") + error.what());
  }
  for (const std::string& warning : record.warnings) std::cerr << "warning: " << warning << '\n';
  while (std::ssize(record.game.turns()) >= stop_before) record.game.undo();
  session.set_game(std::move(record.game));
  session.forget_searches();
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
  write_file(unquote(words[0]), sgf);
  return {};
}

Reply select_game(Session&, Arguments words) {
  if (to_lower(join(words)) != "amazons") throw InputError("unsupported game: only Amazons");
  return {};
}

Reply cpu_time(Session&, Arguments) {
  return fmt::format("{:.3f}", static_cast<double>(std::clock()) / CLOCKS_PER_SEC);
}

auto always(std::string_view text) {
  return [text](Session&, Arguments) { return std::string(text); };
}

}  // namespace

std::vector<Command> standard_commands() {
  const auto last_search = std::make_shared<std::string>();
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
      {"genmove", "COLOR", "choose and play a move",
       [last_search](Session& session, Arguments words) {
         return generate_move(session, parse_color(words[0]), *last_search);
       }},
      {"reg_genmove", "COLOR", "choose a move without playing it", suggest_move},
      {"undo", "", "take back one move", undo_move},
      {"showboard", "", "draw the board",
       [](Session& session, Arguments) { return '\n' + draw_position(session.position()); }},
      {"time_settings", "MAIN PERIOD MOVES", "set both clocks, in seconds", set_time},
      {"time_left", "COLOR SECONDS MOVES", "correct a clock", set_time_left},
      {"final_score", "", "the proved result under best play", final_score},
      {"loadsgf", "FILE [N]", "load a record, up to just before move N", load_game, 0},
      {"printsgf", "[FILE]", "the game as SGF, in the reply or in a file", print_game, 0},
      {"cputime", "", "processor seconds used so far", cpu_time},
      {"amazons-last-search", "", "White's score, the depth and the nodes of the latest genmove",
       [last_search](Session&, Arguments) { return *last_search; }},
  };
}

}  // namespace amazons
