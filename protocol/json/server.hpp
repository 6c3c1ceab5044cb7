#pragma once

#include "protocol/io/channel.hpp"
#include "protocol/session/session.hpp"

namespace amazons {

// Answers JSON queries, as many at once as the session has threads, until the input has ended and
// all are answered, or the output is closed. Throws InputError if it cannot start.
void serve_json(Session& session, Channel& channel);

}  // namespace amazons
