#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/gtp/steps.hpp"

// The parts of the dialect for KataGo's GUIs.
namespace amazons {

// What a GUI sets through KataGo's settings file.
struct KataGoSettings {
  Settings engine;
  std::optional<Color> viewpoint{};  // of the analysis; else the side whose turn it is

  // Takes KEY = VALUE lines. Most keys are about neural networks or Go, and are passed over. Throws
  // InputError for a bad value of one of the rest.
  void read(std::string_view text);
};

void serve_gtp_katago(Session& session, Channel& channel, std::optional<Color> viewpoint);

// They keep a reference to `game`.
std::vector<Command> katago_analysis_commands(StepGame& game, std::optional<Color> viewpoint);

// For parameters, rules and clocks.
std::vector<Command> katago_setting_commands();

// Plays a step, and names it. A stuck side passes, which loses.
std::string generate_or_pass(StepGame& game);

}  // namespace amazons
