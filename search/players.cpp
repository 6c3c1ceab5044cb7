#include "search/players.hpp"

#include "search/alpha_beta.hpp"
#include "search/baseline.hpp"
#include "search/handicap.hpp"

namespace amazons {

std::shared_ptr<Solver> make_solver(const PlayerSettings& settings) {
  const auto megabytes = static_cast<std::size_t>(settings.hash_megabytes + 1) / 2;
  return std::make_shared<Solver>(SolverSettings{megabytes, settings.threads, settings.evaluator});
}

std::unique_ptr<Player> make_player(const PlayerSettings& settings) {
  return make_player(settings, make_solver(settings));
}

std::unique_ptr<Player> make_player(const PlayerSettings& settings,
                                    std::shared_ptr<Solver> solver) {
  if (settings.kind == PlayerKind::kRandom) return std::make_unique<RandomPlayer>(settings.seed);
  if (settings.kind == PlayerKind::kGreedy) return std::make_unique<GreedyPlayer>();
  std::unique_ptr<Player> player;
  if (settings.kind == PlayerKind::kMinimax) {
    player = std::make_unique<MinimaxPlayer>(settings.evaluator);
  } else {
    player = std::make_unique<AlphaBetaPlayer>(settings, std::move(solver));
  }
  if (settings.skill == kMaxSkill && settings.variety == Score()) return player;
  return std::make_unique<HandicappedPlayer>(
      std::move(player), handicap_for(settings.skill, settings.variety), settings.seed);
}

}  // namespace amazons
