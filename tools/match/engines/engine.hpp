#pragma once

#include <memory>

#include "tools/match/engines/connection.hpp"
#include "tools/match/model/result.hpp"
#include "tools/match/model/settings.hpp"

namespace amazons::match {

// A program that plays, whatever its protocol. An engine that misbehaves throws a Forfeit, and
// must then be discarded; destroying an Engine kills the program.
class Engine {
 public:
  virtual ~Engine() = default;

  virtual void new_game(const Position& start, Deadline deadline) = 0;

  // Tells the engine the turns that it has not seen, and asks for the next one, which may be
  // illegal. All of this is on its clock.
  virtual Move think(const Game& game, const ByColor<Clock>& clocks, Deadline deadline) = 0;

  virtual void end_game(Deadline /*deadline*/) {}
  virtual void quit() {}
};

// Runs the program and shakes hands.
std::unique_ptr<Engine> start_engine(const EngineSettings& settings, const Launcher& launch,
                                     Deadline deadline);

}  // namespace amazons::match
