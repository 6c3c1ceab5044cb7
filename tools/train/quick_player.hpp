#pragma once

#include <array>
#include <cstdint>
#include <memory>

#include "engine/support/random.hpp"
#include "search/players.hpp"

// Games of very short searches, which end when the sides are separated.
namespace amazons::train {

// Its limit is in nodes, so after new_game() its moves depend on nothing but the positions.
class QuickPlayer {
 public:
  QuickPlayer(const Evaluator& evaluator, std::uint64_t nodes, const Tuning& tuning = {});

  void new_game() { player_->new_game(); }
  Line think(const Position& position);

 private:
  Evaluator evaluator_;
  std::uint64_t nodes_;
  std::unique_ptr<Player> player_;
};

// The best of `tries` random moves: the more tries, the more plausible.
Move plausible_move(const Position& position, const Evaluator& evaluator, std::size_t tries,
                    Random& random);

// The standard start after a plausible move by each side.
Position plausible_opening(int side, const Evaluator& evaluator, Random& random);

// For the side to move in a separated position.
Score final_outcome(const Position& position);

// The final margins of `player`, who moves first in one game and second in the other.
std::array<Score, 2> play_pair(const Position& opening, QuickPlayer& player, QuickPlayer& rival);

}  // namespace amazons::train
