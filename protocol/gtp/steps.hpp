#pragma once

#include "protocol/gtp/gtp.hpp"
#include "protocol/gtp/step_game.hpp"

// The two GTP dialects made for Go programs: a square a command, Go's letters, and Black starts.
namespace amazons {

// For GoGui and gogui-twogtp: the side that is not on move passes.
void serve_gtp_steps(Session& session, Channel& channel);

// For GUIs written for KataGo: colours are ignored, and a pass loses.
void serve_gtp_katago(Session& session, Channel& channel);

// Every command that the two share. They keep a reference to `game`.
CommandTable step_commands(StepGame& game);
std::vector<Command> gogui_commands(const StepGame& game);

// Marks the commands that search, as gogui-interrupt promises.
void allow_interrupts(CommandTable& table);

}  // namespace amazons
