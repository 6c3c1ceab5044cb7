#pragma once

#include <chrono>
#include <ostream>

#include "tools/match/standings.hpp"

namespace amazons::match {

// Tells how a match is going. On a terminal that is one line, redrawn, with only faults left
// above it; elsewhere it is a plain line a game.
class Progress {
 public:
  // `terminal_width` is zero if `out` is not a terminal.
  Progress(std::ostream& out, int terminal_width) : out_(out), terminal_width_(terminal_width) {}

  void start(const Standings& standings, int total_games);
  void show(const GameResult& result, const Standings& standings);
  void finish();

 private:
  std::string status(const Standings& standings) const;
  void redraw(const Standings& standings);

  std::ostream& out_;
  int terminal_width_;
  int total_games_ = 0;
  int games_at_start_ = 0;
  std::chrono::steady_clock::time_point start_time_;
};

}  // namespace amazons::match
