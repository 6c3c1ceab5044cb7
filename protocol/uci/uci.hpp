#pragma once

#include "protocol/session/session.hpp"

namespace amazons {

// UCI as Fairy-Stockfish speaks it, and UGI, which differs in a few words. The greeting, `uci` or
// `ugi`, switches between them; until then the session's protocol option decides.
void serve_uci(Session& session, Channel& channel);

}  // namespace amazons
