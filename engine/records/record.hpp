#pragma once

#include <string>

#include "engine/game.hpp"

namespace amazons {

// A game with what a file says about it. All text is UTF-8, and empty when unknown.
struct Record {
  Game game;
  ByColor<std::string> players;
  std::string event;
  std::string date;
  std::string result;  // as in SGF: "W+3.5", "B+Resign", "W+Time", "B+Forfeit", "W+"
};

}  // namespace amazons
