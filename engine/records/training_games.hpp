#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "engine/position.hpp"
#include "engine/score.hpp"

// The file that self-play writes. docs/training.md describes the format.
namespace amazons::train {

inline constexpr std::string_view kGamesMagic = "AMZN-GMS";

// Everything that decides which games a file holds.
struct SelfPlayRun {
  std::uint64_t seed = 0;
  std::uint64_t nodes = 0;
  std::uint64_t network = 0;  // its checksum, or 0 for the classic terms
  std::uint32_t side = kMaxSide;
  std::uint16_t shard = 1;  // from 1 to `shards`
  std::uint16_t shards = 1;

  friend bool operator==(const SelfPlayRun&, const SelfPlayRun&) = default;
};

struct SearchedTurn {
  Move played;
  Move best;
  Score score;  // of the best move, for the mover

  friend bool operator==(const SearchedTurn&, const SearchedTurn&) = default;
};

// From the standard start until the sides are separated.
struct TrainingGame {
  std::vector<SearchedTurn> turns;
  Score outcome;  // for the side to move after the last turn

  friend bool operator==(const TrainingGame&, const TrainingGame&) = default;
};

struct GamesFile {
  SelfPlayRun run;
  std::vector<TrainingGame> games;
  std::size_t whole_bytes = 0;  // less than the file's size if its last game was cut short
};

// Throws InputError for a damaged file. A last game that was cut short is left out.
GamesFile read_games(std::string_view bytes);

// A file is its header, then its games.
std::string games_header_bytes(const SelfPlayRun& run);
std::string training_game_bytes(const TrainingGame& game);

}  // namespace amazons::train
