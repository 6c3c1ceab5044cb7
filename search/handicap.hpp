#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <utility>

#include "search/player.hpp"

namespace amazons {

// How a player is held back. It counts nodes and not time, and so is the same on every machine.
struct Handicap {
  std::optional<std::uint64_t> nodes;  // 0 is a glance at the position after each move
  int lines = 1;                       // how many of the best moves it weighs
  Score temperature{};  // a move that is this much worse than another is picked half as often
  Score variety{};      // and it may lose up to this much more
  int lapses = 0;  // percent of its moves at which it errs even in a proved ending or a territory
};

// `skill` is from 1 to kMaxSkill.
Handicap handicap_for(int skill, Score variety);

// Picks among another player's best lines, and puts its pick first in the reports. Its luck depends
// on the seed and the position alone.
class HandicappedPlayer final : public Player {
 public:
  HandicappedPlayer(std::unique_ptr<Player> player, const Handicap& handicap, std::uint64_t seed)
      : player_(std::move(player)), handicap_(handicap), seed_(seed) {}

  Report think(const Position& position, const Limits& limits,
               const OnProgress& on_progress) override;
  void new_game() override { player_->new_game(); }
  void prepare(const std::stop_token& stop) override { player_->prepare(stop); }

 private:
  std::unique_ptr<Player> player_;
  Handicap handicap_;
  std::uint64_t seed_;
};

}  // namespace amazons
