#pragma once

#include <array>
#include <cstdint>

#include "search/endgame/cache.hpp"
#include "search/endgame/meter.hpp"
#include "search/endgame/region.hpp"

namespace amazons {

// Proves that squares must go to waste without searching the whole region. Each dead end, a few
// squares behind a single one, is played out on its own under kinder rules: the rest of the region
// never fills up, and an amazon out there is wherever she likes.
class DeadEnds {
 public:
  // The fewest squares left empty in a dead end, when at most 0, 1, 2 or any number of amazons end
  // the game in it.
  using Waste = std::array<std::uint8_t, 4>;

  explicit DeadEnds(std::size_t kilobytes) : cache_(kilobytes) {}

  // No way of filling this connected region leaves fewer squares empty.
  int least_waste(const Region& region, Meter& meter);

  void clear() { cache_.clear(); }

 private:
  Waste waste_in(const Region& region, Bitboard dead_end, Meter& meter);

  Cache<Waste, Fingerprint> cache_;
};

}  // namespace amazons
