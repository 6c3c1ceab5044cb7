#include "protocol/gtp/steps.hpp"

#include "engine/notation/moves.hpp"
#include "engine/support/text.hpp"
#include "protocol/io/diagram.hpp"

namespace amazons {
namespace {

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
      {"amazons-last-search", "", "the score, depth and nodes behind the engine's latest turn",
       [&](Session&, Arguments) { return game.last_search(); }},
      {"showboard", "", "draw the board",
       [&](Session&, Arguments) {
         return '\n' + draw_position(game.shown_position(), kGoFileLetters);
       }},
  });
  return table;
}

void allow_interrupts(CommandTable& table) {
  for (const char* name :
       {"genmove", "reg_genmove", "genmove3", "g", "final_score", "amazons-analyze",
        "amazons-solve", "amazons-fill", "amazons-gfx-best"}) {
    if (table.find(name) == nullptr) continue;
    Command command = *table.find(name);
    command.is_interruptible = true;
    table.add({command});
  }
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
  allow_interrupts(table);
  serve_commands(std::move(table), session, channel);
}

}  // namespace amazons
