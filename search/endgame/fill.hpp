#pragma once

#include <cstdint>

#include "engine/position.hpp"
#include "search/endgame/bounds.hpp"
#include "search/endgame/budget.hpp"
#include "search/endgame/cache.hpp"
#include "search/endgame/fill_search.hpp"

namespace amazons {

// Counts the moves in territories, defective ones too. One thread at a time may use a filler. It
// takes its memory, under 2 MB, when it first needs it.
class Filler {
 public:
  // The most moves that `color` can make if the other colour never moves. However small the
  // budget, the bounds come with a move if the colour has one.
  MoveBounds fill(const Position& position, Color color, const Budget& budget = {});

  // For a position with is_separated(): the mover's moves less the opponent's. It is quick and
  // nearly always right, but no proof. Earlier calls never change the result.
  int estimate_lead(const Position& position);

  // Makes fill() behave as it does in a new filler.
  void clear() { search_.clear(); }

 private:
  int estimate_moves(const Region& part);

  FillSearch search_{1024};
  FillSearch scratch_search_{32};
  Cache<std::uint8_t> estimates_{512};
};

}  // namespace amazons
