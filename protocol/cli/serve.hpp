#pragma once

#include <iosfwd>

#include "protocol/session/session.hpp"

namespace amazons {

// Speaks the dialect that the session's protocol option names, until the controller quits, the
// input ends or the output is closed.
void serve(Session& session, std::istream& in, std::ostream& out);
void serve(Session& session, Channel& channel);

}  // namespace amazons
