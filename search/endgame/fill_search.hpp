#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "search/endgame/bounds.hpp"
#include "search/endgame/cache.hpp"
#include "search/endgame/dead_ends.hpp"
#include "search/endgame/meter.hpp"
#include "search/endgame/region.hpp"

namespace amazons {

// The one-player search for the longest line of moves in a region.
class FillSearch {
 public:
  explicit FillSearch(std::size_t kilobytes) : cache_(kilobytes), dead_ends_(kilobytes / 8) {}

  // The region need not be connected. The search ends once the bounds meet, or decide the target
  // if there is one. Even a spent meter gets one greedy line in each part.
  MoveBounds fill(const Region& region, Meter& meter, std::optional<int> target = std::nullopt);

  void clear() {
    cache_.clear();
    dead_ends_.clear();
  }

 private:
  // These three take a connected region.
  MoveBounds recall(const Region& region) const;
  MoveBounds narrow(const Region& region, std::uint64_t steps_per_target, Meter& meter);
  MoveBounds decide(const Region& region, int target, Meter& meter);

  MoveBounds decide_parts(const Region& region, int target, Meter& meter);
  void remember_line(Region region, std::span<const Move> line, std::uint64_t steps);

  Cache<PackedBounds, Fingerprint> cache_;
  DeadEnds dead_ends_;
};

}  // namespace amazons
