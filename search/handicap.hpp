#pragma once

#include <memory>

#include "search/players.hpp"

namespace amazons {

// Plays below another player's strength, or varies its moves: `skill` and `variety`. The move that
// it picks stands first in its reports. Its luck depends on the seed and the position alone.
class HandicappedPlayer final : public Player {
 public:
  HandicappedPlayer(std::unique_ptr<Player> player, const PlayerSettings& settings);

  Report think(const Position& position, const Limits& limits,
               const OnProgress& on_progress) override;
  void new_game() override { player_->new_game(); }
  void prepare(const std::stop_token& stop) override { player_->prepare(stop); }

 private:
  std::size_t pick(const Position& position, const std::vector<Line>& lines) const;

  std::unique_ptr<Player> player_;
  int skill_;
  Score variety_;
  std::uint64_t seed_;
};

}  // namespace amazons
