#include <fmt/core.h>

#include <algorithm>

#include "engine/movegen.hpp"
#include "engine/notation/fen.hpp"
#include "engine/notation/moves.hpp"
#include "engine/notation/setup.hpp"
#include "engine/perft.hpp"
#include "engine/support/text.hpp"
#include "eval/explain.hpp"
#include "protocol/gtp/gtp.hpp"
#include "protocol/gtp/proof_commands.hpp"
#include "protocol/gtp/puzzle_commands.hpp"
#include "protocol/gtp/values.hpp"
#include "protocol/io/diagram.hpp"

namespace amazons {
namespace {

std::string spaced_moves(const std::vector<Move>& moves) {
  std::string text;
  for (const Move move : moves) text += (text.empty() ? "" : " ") + to_string(move);
  return text;
}

Reply set_up_position(Session& session, Arguments words) {
  session.set_game(parse_setup(join(words)));
  session.forget_searches();
  return {};
}

Reply count_sequences(Session& session, Arguments words) {
  const int depth = parse_integer(words[0], "the depth", 0, kMaxSide * kMaxSide);
  return std::to_string(perft(session.position(), depth));
}

Reply show_matrix(Session& session, Arguments) {
  const std::vector<NumberedAmazon> amazons = session.game().numbered_amazons();
  return draw_rows(session.position().size(), [&](Square square) -> std::string {
    const auto amazon = std::ranges::find(amazons, square, &NumberedAmazon::square);
    if (amazon != amazons.end()) return std::to_string(amazon->number);
    return session.position().empty().contains(square) ? "0" : "9";
  });
}

Reply show_pieces(Session& session, Arguments) {
  const Position& position = session.position();
  std::string text;
  for (const NumberedAmazon& amazon : session.game().numbered_amazons()) {
    text += fmt::format("{} {} {} {} {}\n", amazon.number, to_string(amazon.color),
                        to_string(amazon.square), position.landings(amazon.square).count(),
                        position.is_enclosed(amazon.square) ? "enclosed" : "free");
  }
  return text;
}

Reply explain_position(Session& session, Arguments) {
  const Position& position = session.position();
  std::string text = to_string(as_white_sees(position, session.evaluator().score(position))) + '\n';
  for (const Term& term : classic_terms(position)) {
    text += std::string(term.name) + ' ' + to_string(term.value) + '\n';
  }
  const ByColor<Bitboard> owned = territory(position);
  return text + draw_diagram(position.size(), [&](Square square) -> std::string {
           if (owned.white.contains(square)) return "w";
           return owned.black.contains(square) ? "b" : square_symbol(position, square);
         });
}

Reply show_best_lines(Session& session, Arguments words) {
  constexpr int kEveryMove = 10'000;
  const Position& position = session.position();
  Limits limits = search_caps(session.settings());
  if (!words.empty() || !has_cap(limits))
    limits.max_time = time_argument(words, 0, kDefaultMoveTime);
  limits.lines =
      words.size() > 1 ? parse_integer(words[1], "the number of lines", 1, kEveryMove) : 1;
  if (position.is_over()) throw InputError("the game is over");
  std::string text;
  for (const Line& line : session.think(position, limits).lines) {
    const double chance = win_chance(line, position);
    text += fmt::format("{} score {} win {:.3f} depth {}{} pv {}\n", to_string(line.moves.front()),
                        to_string(as_white_sees(position, line.score)),
                        position.side_to_move() == Color::kWhite ? chance : 1 - chance, line.depth,
                        line.proved ? " proved" : "", spaced_moves(line.moves));
  }
  return text;
}

Reply set_fine_clock(Session& session, Arguments words) {
  const Color color = parse_color(words[0]);
  TimeControl control;
  control.period_moves = words.size() > 3 ? parse_gtp_count(words[3], "the moves to go") : 0;
  (control.period_moves > 0 ? control.period : control.main_time) = time_argument(words, 1, {});
  control.increment = time_argument(words, 2, {});
  session.set_clock(color, GameClock(control));
  return {};
}

Reply set_named_option(Session& session, Arguments words) {
  std::string_view value = words.size() > 1 ? unquote(words[1]) : "";
  // Only a path can hold a #. Elsewhere it starts a comment, even without a space before it.
  if (find_option(words[0]).value_name != "FILE") value = trim(value.substr(0, value.find('#')));
  session.set_option(words[0], value);
  return {};
}

Reply show_options(Session& session, Arguments) {
  std::string text;
  for (const Option& option : all_options()) {
    const std::string value = option.get(session.settings());
    text += std::string(option.name) + (value.empty() ? "" : " ") + value + '\n';
  }
  return text;
}

Reply solve_checkers(Session& session, Arguments words) {
  const Settings& settings = session.settings();
  return puzzle_checkers(words, {std::chrono::milliseconds(settings.puzzle_milliseconds),
                                 static_cast<std::size_t>(settings.puzzle_megabytes)});
}

}  // namespace

std::vector<Command> extension_commands() {
  return {
      {"amazons-setup", "FEN [MOVES...]", "set up a position, and play any moves", set_up_position},
      {"amazons-fen", "", "the position as FEN",
       [](Session& session, Arguments) { return to_fen(session.position()); }},
      {"amazons-moves", "", "the legal moves",
       [](Session& session, Arguments) { return spaced_moves(legal_moves(session.position())); }},
      {"amazons-perft", "N", "the number of sequences of N moves", count_sequences},
      {"amazons-matrix", "", "the board as numbers", show_matrix},
      {"amazons-pieces", "", "each amazon's square, mobility and enclosure", show_pieces},
      {"amazons-eval", "", "White's score, its terms, and who owns each square", explain_position},
      {"amazons-analyze", "[MS] [LINES]", "the best lines, scored for White", show_best_lines},
      {"amazons-solve", "[MS]", "the proved winner and the best move, or unknown", solve_position},
      {"amazons-fill", "COLOR [MS]", "the most moves that a colour can make alone", fill_territory},
      {"amazons-clock", "COLOR MS [INCREMENT_MS] [MOVES_TO_GO]", "set one clock finely",
       set_fine_clock},
      {"amazons-set", "NAME [VALUE...]", "change an option", set_named_option, 1},
      {"amazons-options", "", "every option and its value", show_options},
      {"puzzle-checkers", "N X,Y [x,y ...]", "the most captures by a checkers king",
       solve_checkers},
      {"puzzle-rooks", "N [friends r,c ...] [enemies r,c ...]", "the number of safe squares",
       [](Session&, Arguments words) { return puzzle_rooks(words); }},
      {"puzzle-crag", "[DICE...]", "the best Crag score of three dice, and its category",
       [](Session&, Arguments words) { return puzzle_crag(words); }},
      {"puzzle-crag-optimal", "[a,b,c ...]", "the best total for several Crag rolls",
       [](Session&, Arguments words) { return puzzle_crag_optimal(words); }},
  };
}

}  // namespace amazons
