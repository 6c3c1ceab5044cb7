#pragma once

#include <memory>
#include <vector>

#include "search/endgame/solver.hpp"
#include "tools/match/engines/engine.hpp"
#include "tools/match/engines/process.hpp"
#include "tools/match/model/schedule.hpp"

namespace amazons::match {

// Runs one game at a time, with engine processes of its own that it keeps from game to game.
// Throws Stopped once `stop` is requested, and a std::runtime_error for an engine that cannot
// start.
class Referee {
 public:
  Referee(const Settings& settings, const Schedule& schedule, std::stop_token stop);

  // Starts every engine once, so that a bad command shows before any game is played.
  void check_engines();

  GameResult play(int index);

  // Lets the engines exit by themselves; the destructor would kill them.
  void dismiss_engines();

 private:
  Deadline untimed_deadline() const;
  void prepare(int engine, const Position& start);
  void dismiss(int engine);
  void play_game(ByColor<int> players, GameResult& result, ByColor<Clock>& clocks);
  std::optional<Color> proved_winner(const Position& position);
  std::optional<double> exact_margin(const GameResult& result);
  void play_turn(int engine, GameResult& result, ByColor<Clock>& clocks);
  void release(int engine, bool is_at_fault);

  const Settings& settings_;
  const Schedule& schedule_;
  std::stop_token stop_;
  std::vector<std::unique_ptr<Engine>> engines_;  // null where none is running
  Solver solver_;
};

}  // namespace amazons::match
