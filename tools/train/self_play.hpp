#pragma once

#include <filesystem>
#include <ostream>

#include "search/players.hpp"
#include "tools/train/games_file.hpp"

namespace amazons::train {

struct SelfPlaySettings {
  SelfPlayRun run;  // its network checksum is filled in from the evaluator
  Evaluator evaluator;
  std::uint64_t games = 0;  // in all shards together
  std::filesystem::path out;
  bool resume = false;
};

// A game depends on its number and not on the shard that plays it, nor on any interruption.
void self_play(const SelfPlaySettings& settings, std::ostream& progress);

// A player for very short searches.
std::unique_ptr<Player> make_quick_player(const Evaluator& evaluator, const Tuning& tuning = {});

// The best of `tries` random moves: the more tries, the more plausible.
Move plausible_move(const Position& position, const Evaluator& evaluator, std::size_t tries,
                    Random& random);

// For the side to move in a separated position.
Score final_outcome(const Position& position);

}  // namespace amazons::train
