#pragma once

#include <filesystem>
#include <ostream>

#include "engine/support/progress.hpp"
#include "tools/match/report/standings.hpp"

namespace amazons::match {

std::string warning_line(std::string_view text);

// Tells how a match is going. On a terminal that is one line, redrawn, with only faults left
// above it; elsewhere it is a plain line a game.
class Progress {
 public:
  // `terminal_width` is zero if `out` is not a terminal.
  Progress(std::ostream& out, int terminal_width, std::ostream& errors)
      : line_(out, terminal_width), errors_(errors) {}

  // Before the start.
  void warn(std::string_view text) { errors_ << warning_line(text); }

  void start(const Standings& standings);

  // `log` is empty if the game has none.
  void show(const GameResult& result, const std::filesystem::path& log, const Standings& standings);

  void finish() { line_.is_live() ? line_.show("") : line_.print(""); }

 private:
  std::string status(const Standings& standings) const;

  ProgressLine line_;
  std::ostream& errors_;
  int total_games_ = 0;
};

}  // namespace amazons::match
