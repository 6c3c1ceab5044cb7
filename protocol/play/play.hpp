#pragma once

#include <iosfwd>
#include <optional>
#include <string>

#include "protocol/play/saved_game.hpp"
#include "search/players.hpp"

namespace amazons {

struct PlaySettings {
  ByColor<bool> human{true, false};  // --color, by parse_human_colors()
  int size = kMaxSide;               // --size
  int level = 0;                     // --level, 1 to kMaxLevel; 0 plays as `player`
  std::string load_path;             // --load FILE: go on with its game
  PlayerSettings player;
  Limits caps;  // one second a move if there are none, and no clock

  // For the clocks, pondering and the log. It is saved with the game.
  Settings engine{};

  // For the record.
  ByColor<std::string> names{};
  std::string event{};
  std::string site{};
  std::string date{};

  std::string autosave_path{};         // empty for none
  bool needs_autosave = true;          // or else a game that cannot be saved starts with a warning
  std::optional<SavedGame> resumed{};  // gives the game and the clocks
};

// Plays until the person quits or `in` ends. With std::cin and std::cout on a terminal it takes
// over the screen and the mouse. Throws InputError for settings that cannot be met.
void run_play(const PlaySettings& settings, std::istream& in, std::ostream& out);

}  // namespace amazons
