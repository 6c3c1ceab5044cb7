#include "protocol/gtp/steps.hpp"

#include "engine/notation/moves.hpp"
#include "engine/support/text.hpp"
#include "protocol/io/diagram.hpp"

namespace amazons {
namespace {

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
  };
}

// gogui-twogtp alternates colours after every square, so the waiting side passes.
Reply play_step(StepGame& game, Color color, std::string_view text) {
  const bool is_waiting = color != game.side_to_move();
  if (to_lower(text) == "pass") {
    if (is_waiting || game.next_squares().none()) return {};
    throw InputError("illegal move: " + to_string(color) + " is on move and cannot pass");
  }
  const Square square = parse_go_square(text);
  if (is_waiting) throw InputError("illegal move: " + to_string(color) + " is not on move");
  game.play(square);
  return {};
}

std::string choose_step(StepGame& game, Color color, bool and_play) {
  if (color != game.side_to_move()) return "pass";
  const Square square = and_play ? game.generate() : game.suggest();
  return square.exists() ? to_go_text(square) : "resign";
}

// Wraps a command that replaces the game, so that no half of a turn outlives it.
Command with_turn_forgotten(Command command, StepGame& game, bool black_starts) {
  command.run = [&game, black_starts, run = command.run](Session& session, Arguments words) {
    Reply reply = run(session, words);
    if (black_starts) game.let_black_start();
    game.forget_turn();
    return reply;
  };
  return command;
}

}  // namespace

CommandTable step_commands(StepGame& game) {
  CommandTable table;
  table.add(standard_commands());
  table.add(extension_commands());
  table.add(gogui_commands(game));
  table.add({
      with_turn_forgotten(*table.find("boardsize"), game, true),
      with_turn_forgotten(*table.find("clear_board"), game, true),
      with_turn_forgotten(*table.find("loadsgf"), game, false),
      with_turn_forgotten(*table.find("amazons-setup"), game, false),
      {"undo", "", "take back one step",
       [&](Session&, Arguments) {
         return game.undo() ? Reply() : throw InputError("cannot undo");
       }},
      {"showboard", "", "draw the board",
       [&](Session&, Arguments) {
         return '\n' + draw_position(game.shown_position(), kGoFileLetters);
       }},
  });
  return table;
}

void serve_gtp_steps(Session& session, Channel& channel) {
  StepGame game(session);
  CommandTable table = step_commands(game);
  table.add({
      {"play", "COLOR SQUARE", "play one step, or pass for the waiting side",
       [&](Session&, Arguments words) { return play_step(game, parse_color(words[0]), words[1]); }},
      {"genmove", "COLOR", "choose and play one step",
       [&](Session&, Arguments words) { return choose_step(game, parse_color(words[0]), true); }},
      {"reg_genmove", "COLOR", "choose one step without playing it",
       [&](Session&, Arguments words) { return choose_step(game, parse_color(words[0]), false); }},
  });
  serve_commands(std::move(table), session, channel);
}

}  // namespace amazons
