#pragma once

#include <cstdint>
#include <memory>

#include "eval/evaluator.hpp"
#include "search/player.hpp"
#include "search/tuning.hpp"

namespace amazons {

enum class PlayerKind : std::uint8_t { kAlphaBeta, kMinimax, kGreedy, kRandom };

inline constexpr int kMaxThreads = 256;
inline constexpr int kMaxHashMegabytes = 65536;

struct PlayerSettings {
  PlayerKind kind = PlayerKind::kAlphaBeta;
  Evaluator evaluator;
  int threads = 1;
  int hash_megabytes = 32;
  std::uint64_t seed = 0;
  Tuning tuning;
};

// Throws std::bad_alloc when there is no memory for the hash table.
std::unique_ptr<Player> make_player(const PlayerSettings& settings);

}  // namespace amazons
