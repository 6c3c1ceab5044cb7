#pragma once

#include <memory>
#include <stdexcept>
#include <stop_token>
#include <string>

#include "tools/match/engines/engine.hpp"
#include "tools/match/engines/transcript.hpp"

namespace amazons::match {

// The message goes on, over several lines, to advice and the engine's last lines.
class StartFailure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// One engine's place at a board. It keeps the program from game to game, and starts another when
// that has failed. Calls that wait throw Stopped once a stop is requested.
class Seat {
 public:
  // The settings must outlive this object.
  Seat(const Settings& settings, int engine, std::stop_token stop)
      : settings_(settings), own_(settings.engines[engine]), stop_(std::move(stop)) {}

  Transcript& transcript() { return transcript_; }

  // Runs the program afresh, outside any game.
  std::unique_ptr<Connection> launch();

  // Sets up a game. Throws StartFailure if not even a fresh program can.
  void prepare(const Position& start);

  // Needs a prepared engine.
  Introduction introduction() const;

  // Adds the engine's move and its ply to the result, or throws a Forfeit.
  void play_turn(GameResult& result, ByColor<Clock>& clocks);

  // Ends the game. An engine at fault is killed.
  void release(bool is_at_fault);

  // Lets the engine exit by itself, and says whether it did; the destructor would kill it.
  bool dismiss();

  // The cause, then advice and the last lines of the transcript, each line but the first indented.
  std::string explain(const std::runtime_error& error) const;

 private:
  Deadline untimed_deadline() const;

  const Settings& settings_;
  const EngineSettings& own_;
  std::stop_token stop_;
  Transcript transcript_;
  std::unique_ptr<Engine> engine_;  // null while none is running
};

}  // namespace amazons::match
