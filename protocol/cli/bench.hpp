#pragma once

#include <iosfwd>

#include "protocol/session/session.hpp"

namespace amazons {

// Unless a cap is set.
inline constexpr int kBenchDepth = 10;

// Searches fixed positions, a line for each, and ends with "N nodes M nps".
void run_bench(Session& session, std::ostream& out);

}  // namespace amazons
