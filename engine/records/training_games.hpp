#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "engine/position.hpp"
#include "engine/score.hpp"

// The file that self-play writes. docs/formats.md describes the format.
namespace amazons::train {

inline constexpr std::string_view kGamesMagic = "AMZN-GMS";
inline constexpr std::uint32_t kGamesVersion = 2;

// Everything that decides which games a file holds.
struct SelfPlayRun {
  std::uint64_t seed = 0;
  std::uint64_t nodes = 0;
  std::uint64_t network = 0;      // its fingerprint, or 0 for the classic terms
  std::uint32_t side = kMaxSide;  // of the standard start; 0 where there are `scripts`
  std::uint16_t shard = 1;        // from 1 to `shards`
  std::uint16_t shards = 1;

  // Version 1 lacks these, and was played with the values given here.
  std::uint64_t scripts = 0;         // a checksum of the openings or records that the games follow
  std::uint16_t random_plies = 2;    // so many of a game's first moves are partly random
  std::uint16_t stray_percent = 12;  // and this share of the others

  friend bool operator==(const SelfPlayRun&, const SelfPlayRun&) = default;
};

struct SearchedTurn {
  Move played;
  Move best;
  Score score;  // of the best move, for the mover

  friend bool operator==(const SearchedTurn&, const SearchedTurn&) = default;
};

// From its start until the sides are separated.
struct TrainingGame {
  std::vector<SearchedTurn> turns;
  Score outcome;  // for the side to move after the last turn
  Position start = Position::start();

  friend bool operator==(const TrainingGame&, const TrainingGame&) = default;
};

struct GamesFile {
  std::uint32_t version = kGamesVersion;
  SelfPlayRun run;
  std::vector<TrainingGame> games;
  std::size_t whole_bytes = 0;  // less than the file's size if its last game was cut short
};

// Throws InputError for a damaged file. A last game that was cut short is left out.
GamesFile read_games(std::string_view bytes);

// A file is its header, then its games. Version 1 holds only games from the standard start.
std::string games_header_bytes(const SelfPlayRun& run);
std::string training_game_bytes(const TrainingGame& game, std::uint32_t version = kGamesVersion);

}  // namespace amazons::train
