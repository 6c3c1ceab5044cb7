#pragma once

#include "search/player.hpp"

namespace amazons {

// A person has no clock, so a search that has no cap gets this time.
inline Limits with_default_time(Limits caps, Duration time) {
  if (!caps.max_time && !caps.depth && !caps.nodes) caps.max_time = time;
  return caps;
}

}  // namespace amazons
