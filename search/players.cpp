#include "search/players.hpp"

#include "search/alpha_beta.hpp"
#include "search/baseline.hpp"

namespace amazons {

std::unique_ptr<Player> make_player(const PlayerSettings& settings) {
  switch (settings.kind) {
    case PlayerKind::kRandom:
      return std::make_unique<RandomPlayer>(settings.seed);
    case PlayerKind::kGreedy:
      return std::make_unique<GreedyPlayer>();
    case PlayerKind::kMinimax:
      return std::make_unique<MinimaxPlayer>(settings.evaluator);
    case PlayerKind::kAlphaBeta:
      break;
  }
  return std::make_unique<AlphaBetaPlayer>(settings);
}

}  // namespace amazons
