#include <fmt/core.h>

#include "engine/notation/moves.hpp"
#include "eval/explain.hpp"
#include "protocol/gtp/steps.hpp"
#include "protocol/gtp/values.hpp"
#include "protocol/io/diagram.hpp"

namespace amazons {
namespace {

// Each line is TYPE/LABEL/COMMAND.
constexpr std::string_view kGoGuiAnalyzeCommands =
    "gfx/Best move/amazons-gfx-best\n"
    "gfx/Territory/amazons-gfx-territory\n"
    "gfx/Arrows/gogui-rules_board_gfx\n"
    "plist/Legal squares/gogui-rules_legal_moves\n"
    "string/Best lines/amazons-analyze 1000 5\n"
    "string/Evaluation/amazons-eval\n"
    "string/Solve/amazons-solve\n"
    "string/FEN/amazons-fen";

std::string go_squares(Bitboard squares) {
  std::string text;
  for (const Square square : squares) text += (text.empty() ? "" : " ") + to_go_text(square);
  return text;
}

std::string gogui_board(const Position& position) {
  return draw_rows(position.size(), [&](Square square) {
    if (position.amazons(Color::kBlack).contains(square)) return "X";
    if (position.amazons(Color::kWhite).contains(square)) return "O";
    return position.empty().contains(square) ? "." : "?";
  });
}

// GoGui draws nothing for a removed point, so the arrows are painted.
std::string gogui_graphics(const StepGame& game) {
  const Bitboard arrows = game.shown_position().arrows();
  std::string text = arrows.any() ? "COLOR #c03030 " + go_squares(arrows) + '\n' : "";
  if (!game.steps().empty()) text += "CIRCLE " + to_go_text(game.steps().back());
  return text;
}

std::string gogui_result(const StepGame& game) {
  if (game.next_squares().any()) return "The game is not over.";
  return game.side_to_move() == Color::kWhite ? "Black wins." : "White wins.";
}

Reply draw_best_move(const StepGame& game, Session& session) {
  if (game.next_squares().none()) return "TEXT " + gogui_result(game);
  Limits limits = session.limits_for(session.position());
  limits.root_moves = game.completions();
  const Line best = session.think(session.position(), limits).lines.front();
  const Move move = best.moves.front();
  // The arrow may land where the amazon stood, and a square has only one label.
  const std::string start = move.arrow == move.from ? "" : to_go_text(move.from) + " 1 ";
  return fmt::format("LABEL {}{} 2 {} 3\nTEXT {} wins {:.0f}%, score {}", start,
                     to_go_text(move.to), to_go_text(move.arrow), to_string(game.side_to_move()),
                     100 * win_chance(best, session.position()), to_string(best.score));
}

Reply draw_territory(const StepGame& game) {
  const Position position = game.shown_position();
  const auto owners = ownership(position);
  std::string text = "INFLUENCE";
  for (const Square square : position.empty()) {
    // GoGui counts for Black.
    text += fmt::format(" {} {:.2f}", to_go_text(square), 0 - owners[square.index()]);
  }
  return text;
}

}  // namespace

std::vector<Command> gogui_commands(const StepGame& game) {
  return {
      {"gogui-rules_game_id", "", "the game's name",
       [](Session&, Arguments) { return std::string("Amazons"); }},
      {"gogui-rules_board_size", "", "the board's side",
       [](Session& session, Arguments) { return std::to_string(session.board_side()); }},
      {"gogui-rules_side_to_move", "", "whose turn it is",
       [&](Session&, Arguments) { return to_string(game.side_to_move()); }},
      {"gogui-rules_legal_moves", "", "the squares for the next step",
       [&](Session&, Arguments) { return go_squares(game.next_squares()); }},
      {"gogui-rules_board", "", "the board's rows",
       [&](Session&, Arguments) { return gogui_board(game.shown_position()); }},
      {"gogui-rules_board_gfx", "", "colours for the arrows",
       [&](Session&, Arguments) { return gogui_graphics(game); }},
      {"gogui-rules_final_result", "", "who has won",
       [&](Session&, Arguments) { return gogui_result(game); }},
      {"gogui-interrupt", "", "says that the line '# interrupt' ends a search",
       [](Session&, Arguments) { return Reply(); }},
      {"gogui-analyze_commands", "", "the entries of GoGui's analysis window",
       [](Session&, Arguments) { return std::string(kGoGuiAnalyzeCommands); }},
      {"amazons-gfx-best", "", "the best move, for GoGui to draw",
       [&](Session& session, Arguments) { return draw_best_move(game, session); }},
      {"amazons-gfx-territory", "", "who owns each square, for GoGui to draw",
       [&](Session&, Arguments) { return draw_territory(game); }},
  };
}

}  // namespace amazons
