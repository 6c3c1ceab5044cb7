#pragma once

#include <ostream>

#include "engine/support/progress.hpp"
#include "tools/match/report/standings.hpp"

namespace amazons::match {

// Tells how a match is going. On a terminal that is one line, redrawn, with only faults left
// above it; elsewhere it is a plain line a game.
class Progress {
 public:
  // `terminal_width` is zero if `out` is not a terminal.
  Progress(std::ostream& out, int terminal_width) : line_(out, terminal_width) {}

  void start(const Standings& standings, int total_games);
  void show(const GameResult& result, const Standings& standings);
  void finish() { line_.is_live() ? line_.show("") : line_.print(""); }

 private:
  std::string status(const Standings& standings) const;

  ProgressLine line_;
  int total_games_ = 0;
};

}  // namespace amazons::match
