#pragma once

#include <cstdint>
#include <memory>

#include "eval/evaluator.hpp"
#include "search/endgame/solver.hpp"
#include "search/player.hpp"
#include "search/tuning.hpp"

namespace amazons {

enum class PlayerKind : std::uint8_t { kAlphaBeta, kMinimax, kGreedy, kRandom };

inline constexpr int kMaxThreads = 256;
inline constexpr int kMaxHashMegabytes = 65536;
inline constexpr int kMaxSkill = 20;

struct PlayerSettings {
  PlayerKind kind = PlayerKind::kAlphaBeta;
  Evaluator evaluator;
  int threads = 1;
  int hash_megabytes = 32;
  std::uint64_t seed = 0;
  Tuning tuning;
  int skill = kMaxSkill;  // from 1; below the maximum, a search looks less far and misjudges
  Score variety{};        // the seed picks among the moves that lose no more than this
};

// Throws std::bad_alloc when there is no memory for the hash table, and std::system_error
// when the threads cannot start.
std::unique_ptr<Player> make_player(const PlayerSettings& settings);

// The same with a solver that its owner uses too, between searches.
std::unique_ptr<Player> make_player(const PlayerSettings& settings, std::shared_ptr<Solver> solver);

// One of the size that goes with these settings.
std::shared_ptr<Solver> make_solver(const PlayerSettings& settings);

}  // namespace amazons
