#pragma once

#include <iosfwd>
#include <string>
#include <string_view>

#include "search/players.hpp"

namespace amazons {

inline constexpr int kMaxLevel = 6;

struct PlaySettings {
  ByColor<bool> human{true, false};  // --color, by parse_human_colors()
  int size = kMaxSide;               // --size
  int level = 0;                     // --level, 1 to kMaxLevel; 0 plays as `player` within `caps`
  std::string load_path;             // --load FILE: go on with its game
  PlayerSettings player;
  Limits caps;  // one second a move if there are none
};

// "white", "black", or "both" for two people. Throws InputError.
ByColor<bool> parse_human_colors(std::string_view text);

// Plays until the person quits or `in` ends. With std::cin and std::cout on a terminal it takes
// over the screen and the mouse. Throws InputError for settings that cannot be met.
void run_play(const PlaySettings& settings, std::istream& in, std::ostream& out);

}  // namespace amazons
