#pragma once

#include <vector>

#include "tools/match/model/settings.hpp"

namespace amazons::match {

// Indexes into Settings::engines. The first has White in the first game of each pair.
struct Pairing {
  int first;
  int second;
};

// Which game is which. Games 2k and 2k+1 are a pair: one opening, with the colours swapped. A round
// is a pair for every pairing, all from the same opening. A game's index and the settings decide
// everything about it, which is what lets a match be resumed and sharded.
class Schedule {
 public:
  // The settings must outlive this object.
  explicit Schedule(const Settings& settings);

  static constexpr int partner_of(int game) { return game ^ 1; }

  const Settings& settings() const { return settings_; }
  const std::vector<Pairing>& pairings() const { return pairings_; }

  // Above the index of every game.
  int end() const { return (settings_.games + 1) / 2 * games_a_round(); }

  // False for another shard's game, and for the missing partner when the number of games is odd.
  bool contains(int game) const;

  // How many games it contains.
  int size() const;

  int round_of(int game) const { return game / games_a_round(); }
  int pairing_of(int game) const { return game % games_a_round() / 2; }
  ByColor<int> players(int game) const;
  const EngineSettings& engine(int game, Color color) const {
    return settings_.engines[players(game)[color]];
  }
  Game opening(int game) const;

 private:
  int games_a_round() const { return 2 * static_cast<int>(pairings_.size()); }

  const Settings& settings_;
  std::vector<Pairing> pairings_;
  std::vector<std::size_t> opening_order_;
};

}  // namespace amazons::match
