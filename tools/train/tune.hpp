#pragma once

#include <cstdint>
#include <ostream>

#include "eval/evaluator.hpp"
#include "search/tuning.hpp"

namespace amazons::train {

struct TuneSettings {
  Evaluator evaluator;
  Tuning start;
  int side = kMaxSide;
  int pairs = 1000;
  std::uint64_t nodes = 10'000;
  std::uint64_t seed = 0;
};

// Tunes the search by SPSA: two copies with opposite random changes play a pair of games, and the
// parameters move toward the winner's. Progress lines are flags from which a run can go on.
Tuning tune(const TuneSettings& settings, std::ostream& progress);

}  // namespace amazons::train
