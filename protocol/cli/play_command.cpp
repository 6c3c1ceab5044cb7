#include <iostream>

#include "protocol/cli/commands.hpp"
#include "protocol/cli/engine_flags.hpp"
#include "protocol/play/play.hpp"

namespace amazons::cli {
namespace {

Job plan_play(const Words&, const Flags& flags) {
  const Settings settings = settings_from(flags);
  PlaySettings play;
  play.human = parse_human_colors(flags.last("color").value_or("white"));
  play.size = flags.integer("size", play.size, kMinStartSide, kMaxSide);
  play.level = flags.integer("level", play.level, 1, kMaxLevel);
  play.load_path = flags.text("load");
  play.player = player_settings(settings);
  play.caps = search_caps(settings);
  return [play] {
    run_play(play, std::cin, std::cout);
    return ExitStatus::kSuccess;
  };
}

}  // namespace

Subcommand play_command() {
  return {"play",
          {},
          "play in the terminal",
          {{"Flags of play",
            {{"color", "NAME", "your side: white, black, or both for two people (default white)"},
             {"size", "N", "the board's side, from 4 to 10 (default 10)"},
             {"level", "N", "the opponent's strength, from 1 to " + std::to_string(kMaxLevel)},
             {"load", "FILE", "go on with a recorded game"}}},
           search_flags()},
          plan_play};
}

}  // namespace amazons::cli
