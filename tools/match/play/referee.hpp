#pragma once

#include <deque>
#include <stop_token>
#include <string>
#include <vector>

#include "search/endgame/solver.hpp"
#include "tools/match/model/schedule.hpp"
#include "tools/match/play/seat.hpp"

namespace amazons::match {

struct PlayedGame {
  GameResult result;
  std::string log;  // empty unless the game ended in a fault, or every log is wanted
};

// Runs one game at a time, with engine processes of its own. Throws Stopped once a stop is
// requested, and StartFailure.
class Referee {
 public:
  Referee(const Schedule& schedule, const std::stop_token& stop);

  // Starts every engine once, so that a bad command shows before any game is played.
  std::vector<Introduction> meet_engines();

  PlayedGame play(int index, bool always_logs);

  void dismiss_engines();

 private:
  void dismiss(int engine);
  void play_game(ByColor<int> players, GameResult& result, ByColor<Clock>& clocks);
  std::optional<Color> proved_winner(const Position& position);
  std::optional<double> exact_margin(const GameResult& result);
  std::string log_of(const GameResult& result, ByColor<int> players);

  const Settings& settings_;
  const Schedule& schedule_;
  std::deque<Seat> seats_;  // by engine
  Solver solver_;
};

}  // namespace amazons::match
