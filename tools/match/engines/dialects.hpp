#pragma once

#include <optional>
#include <span>

#include "tools/match/engines/engine.hpp"

// What start_engine() chooses from, and what the dialects share.
namespace amazons::match {

std::unique_ptr<Engine> start_gtp(const EngineSettings&, const Launcher&, Deadline);
std::unique_ptr<Engine> start_uci_or_ugi(const EngineSettings&, const Launcher&, Deadline);
std::unique_ptr<Engine> start_sau(const EngineSettings&, const Launcher&, Deadline);
std::unique_ptr<Engine> start_botzone(const EngineSettings&, const Launcher&);

// A move in any usual spelling. Throws a Forfeit for "resign" and for anything else.
Move parse_reply(std::string_view text);

// Notes the score, depth and nodes among words such as "depth 3 score cp -25 nodes 900 pv ...".
// "score -0.25" is in squares. The score is that of `side`. A figure that is no number, or is out
// of range, is passed over: it is no reason to lose a game.
void read_search_figures(std::span<const std::string_view> words, Color side, Ply& ply);

// For an engine that has no way to hear of its time; empty if it has none.
std::string untold_time_warning(const TimeControl& time);

}  // namespace amazons::match
