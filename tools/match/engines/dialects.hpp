#pragma once

#include "tools/match/engines/engine.hpp"

// What start_engine() chooses from, and what the dialects share.
namespace amazons::match {

std::unique_ptr<Engine> start_gtp(const EngineSettings&, const Launcher&, Deadline);
std::unique_ptr<Engine> start_uci_or_ugi(const EngineSettings&, const Launcher&, Deadline);
std::unique_ptr<Engine> start_sau(const Launcher&, Deadline);
std::unique_ptr<Engine> start_botzone(const EngineSettings&, const Launcher&);

// A move in any usual spelling. Throws a Forfeit for "resign" and for anything else.
Move parse_reply(std::string_view text);

bool is_standard_start(const Position& position);

}  // namespace amazons::match
