#include "tools/train/self_play.hpp"

#include <algorithm>

#include "engine/movegen.hpp"
#include "engine/support/bytes.hpp"
#include "eval/net/network_file.hpp"
#include "search/endgame/fill.hpp"

namespace amazons::train {
namespace {

// A search meets mostly bad moves, so the network has to see where they lead too.
constexpr double kStrayChance = 0.12;
constexpr std::size_t kOpeningTurns = 2;

TrainingGame play_training_game(const SelfPlaySettings& settings, Player& player,
                                std::uint64_t number) {
  Random random(settings.run.seed, number);
  player.new_game();
  TrainingGame game;
  Position position = Position::start(static_cast<int>(settings.run.side));
  while (!position.is_separated()) {
    // Without a policy, the root begins by evaluating every move.
    const bool has_policy = settings.evaluator.network_for(position) != nullptr;
    Limits limits;
    limits.nodes = settings.run.nodes + (has_policy ? 0 : count_moves(position));
    const Line line = player.think(position, limits, {}).lines.front();
    Move played = line.moves.front();
    if (game.turns.size() < kOpeningTurns) {
      played = plausible_move(position, settings.evaluator, 1 << random.below(6), random);
    } else if (random.fraction() < kStrayChance) {
      played = plausible_move(position, settings.evaluator, 2 << random.below(8), random);
    }
    game.turns.push_back({played, line.moves.front(), line.score});
    position = position.after(played);
  }
  game.outcome = final_outcome(position);
  return game;
}

}  // namespace

std::unique_ptr<Player> make_quick_player(const Evaluator& evaluator, const Tuning& tuning) {
  PlayerSettings settings;
  settings.evaluator = evaluator;
  settings.hash_megabytes = 1;
  settings.tuning = tuning;
  return make_player(settings);
}

Move plausible_move(const Position& position, const Evaluator& evaluator, std::size_t tries,
                    Random& random) {
  const std::vector<Move> legal = legal_moves(position);
  std::vector<Move> moves(tries);
  for (Move& move : moves) move = random.pick(legal);
  std::vector<Score> scores(tries);
  evaluator.score_moves(position, moves, scores);
  return moves[std::ranges::max_element(scores) - scores.begin()];
}

Score final_outcome(const Position& position) {
  return Score::from_move_lead(Filler().estimate_lead(position));
}

void self_play(const SelfPlaySettings& settings, std::ostream& progress) {
  constexpr std::size_t kGamesPerReport = 500;
  SelfPlayRun run = settings.run;
  const Network* network =
      settings.evaluator.network_for(Position::start(static_cast<int>(run.side)));
  run.network = network != nullptr ? checksum(network_bytes(*network)) : 0;

  GamesWriter writer(settings.out, run, settings.resume);
  const std::unique_ptr<Player> player = make_quick_player(settings.evaluator);
  const std::uint64_t share = (settings.games + run.shards - run.shard) / run.shards;
  while (writer.games() < share) {
    writer.append(
        play_training_game(settings, *player, writer.games() * run.shards + run.shard - 1));
    if (writer.games() % kGamesPerReport == 0 || writer.games() == share) {
      progress << writer.games() << " of " << share << " games" << std::endl;
    }
  }
}

}  // namespace amazons::train
