#pragma once

#include <iosfwd>

#include "protocol/session/session.hpp"

namespace amazons {

struct SolveRequest {
  Position position;
  Limits limits;           // for the whole request
  bool lists_all = false;  // of the winning moves
};

// `amazons solve`, whose output docs/endings.md describes. When a limit cuts it short, it writes
// what is proved by then.
void run_solve(Session& session, SolveRequest request, std::ostream& out, std::ostream& progress);

}  // namespace amazons
