#include "tools/train/self_play.hpp"

#include <fmt/core.h>

#include <set>

#include "engine/support/progress.hpp"
#include "eval/net/network_file.hpp"
#include "tools/train/in_order.hpp"
#include "tools/train/quick_player.hpp"

namespace amazons::train {
namespace {

TrainingGame play_training_game(const SelfPlayRun& run, const Script& script,
                                const Evaluator& evaluator, QuickPlayer& player, Random random) {
  player.new_game();
  TrainingGame game{{}, Score(), script.start};
  Position position = script.start;
  for (std::size_t ply = 0; !position.is_separated(); ++ply) {
    const Line line = player.think(position);
    Move played = line.moves.front();
    if (ply < script.moves.size()) {
      played = script.moves[ply];
    } else if (ply < run.random_plies) {
      played = plausible_move(position, evaluator, 1 << random.below(6), random);
    } else if (random.fraction() < run.stray_percent / 100.0) {
      // A search meets mostly bad moves, so the network has to see where they lead too.
      played = plausible_move(position, evaluator, 2 << random.below(8), random);
    }
    game.turns.push_back({played, line.moves.front(), line.score});
    position = position.after(played);
  }
  game.outcome = final_outcome(position);
  return game;
}

// Of all the networks that these games will use.
std::uint64_t networks_fingerprint(const Evaluator& evaluator, std::span<const Script> scripts) {
  std::set<const Network*> networks;
  for (const Script& script : scripts) networks.insert(evaluator.network_for(script.start));
  networks.erase(nullptr);
  std::uint64_t sum = 0;
  for (const Network* network : networks) sum += network_fingerprint(*network);
  return sum;
}

}  // namespace

bool self_play(const SelfPlaySettings& settings, const GoOn& go_on) {
  SelfPlayRun run = settings.run;
  std::vector<Script> scripts = settings.scripts;
  if (scripts.empty()) {
    scripts.push_back({Position::start(static_cast<int>(run.side))});
  } else {
    run.side = 0;
    run.scripts = scripts_checksum(scripts);
  }
  run.network = networks_fingerprint(settings.evaluator, scripts);

  GamesWriter writer(settings.out, run, settings.resume);
  const std::uint64_t share = (settings.games + run.shards - run.shard) / run.shards;
  const auto make_worker = [&] {
    return [&, player = QuickPlayer(settings.evaluator, run.nodes)](std::uint64_t index) mutable {
      const std::uint64_t number = index * run.shards + run.shard - 1;
      return play_training_game(run, scripts[number % scripts.size()], settings.evaluator, player,
                                Random(run.seed, number));
    };
  };
  const auto store = [&](std::span<const TrainingGame> games) {
    writer.append(games);
    return go_on(writer.games(), share);
  };
  if (go_on(writer.games(), share))
    run_in_order(writer.games(), share, settings.threads, make_worker, store);
  return writer.games() >= share;
}

void self_play(const SelfPlaySettings& settings, std::ostream& progress) {
  constexpr std::uint64_t kGamesPerReport = 500;
  ProgressLine line(progress);
  std::uint64_t reported = 0;
  self_play(settings, [&](std::uint64_t done, std::uint64_t total) {
    const std::string status = fmt::format("{} of {} games", done, total);
    if (done >= total || (!line.is_live() && done / kGamesPerReport > reported)) line.print(status);
    reported = done / kGamesPerReport;
    line.show(status, done, total);
    return true;
  });
}

}  // namespace amazons::train
