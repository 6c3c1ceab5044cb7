#pragma once

#include "protocol/session/session.hpp"

namespace amazons {

// The SAU Game Platform, whose Black moves first from the bottom and so is our White. It takes the
// word "move" anywhere in the output for a move, so problems go only to the log.
void serve_sau(Session& session, Channel& channel);

}  // namespace amazons
