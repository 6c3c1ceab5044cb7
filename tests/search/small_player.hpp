#pragma once

#include "search/players.hpp"

namespace amazons::testing {

// The smallest tables, which are the quickest to make.
inline PlayerSettings small_player(PlayerKind kind = PlayerKind::kAlphaBeta,
                                   const Evaluator& evaluator = Evaluator::with_networks()) {
  PlayerSettings settings;
  settings.kind = kind;
  settings.evaluator = evaluator;
  settings.hash_megabytes = 1;
  return settings;
}

}  // namespace amazons::testing
