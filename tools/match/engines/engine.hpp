#pragma once

#include <memory>
#include <string>

#include "tools/match/engines/connection.hpp"
#include "tools/match/model/result.hpp"
#include "tools/match/model/settings.hpp"

namespace amazons::match {

// A program that plays, whatever its protocol. An engine that misbehaves throws a Forfeit, and
// must then be discarded; destroying an Engine kills the program.
class Engine {
 public:
  virtual ~Engine() = default;

  // What the handshake showed.
  virtual Introduction introduction() const = 0;

  virtual void new_game(const Position& start, Deadline deadline) = 0;

  // Tells the engine the turns that it has not seen, and asks for the next one, which may be
  // illegal. All of this is on its clock.
  virtual Move think(const Game& game, const ByColor<Clock>& clocks, Deadline deadline) = 0;

  // What the engine says of that search, less the time. Call it once after each think().
  virtual Ply last_search(Deadline /*deadline*/) { return {}; }

  virtual void end_game(Deadline /*deadline*/) {}

  // Whether the program went when it was asked to.
  virtual bool quit() { return true; }
};

// Runs the program and shakes hands.
std::unique_ptr<Engine> start_engine(const EngineSettings& settings, const Launcher& launch,
                                     Deadline deadline);

// How an author can mend the fault, in a sentence or two.
std::string advice_for(const Forfeit& fault, Protocol protocol);

}  // namespace amazons::match
