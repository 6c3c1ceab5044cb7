#pragma once

#include <cstdint>
#include <functional>

#include "eval/evaluator.hpp"
#include "tools/match/stats/elo.hpp"
#include "tools/train/loop/state.hpp"

namespace amazons::train {

// How `player` scores against `rival` at equal nodes. The seed chooses the openings, and each is
// played with both colours. `on_pairs` hears how many pairs are done.
match::Pentanomial play_match(const Evaluator& player, const Evaluator& rival,
                              const LoopSettings& settings, std::uint64_t seed, int threads,
                              const std::function<void(std::uint64_t)>& on_pairs);

// More games won than lost.
inline bool passes_gate(const match::Pentanomial& pairs) { return pairs.back() > pairs.front(); }

}  // namespace amazons::train
