#include <iostream>

#include "tools/train/cli/commands.hpp"
#include "tools/train/self_play.hpp"

namespace amazons::train {
namespace {

cli::Job plan_self_play(const cli::Words& /*words*/, const cli::Flags& flags) {
  SelfPlaySettings settings;
  settings.out = flags.required("out");
  settings.games = flags.integer("games", 1000, 1, 1'000'000'000);
  settings.run.nodes = read_nodes(flags, 4000);
  settings.run.side = read_side(flags);
  settings.run.seed = read_seed(flags);
  settings.evaluator = read_evaluator(flags);
  if (flags.has("shard")) {
    const std::vector<std::string> parts = flags.parts("shard", '/', 2);
    settings.run.shards = parse_integer<std::uint16_t>(parts[1], "the N of --shard", 1, UINT16_MAX);
    settings.run.shard =
        parse_integer<std::uint16_t>(parts[0], "the K of --shard", 1, settings.run.shards);
  }
  settings.resume = flags.has("resume");
  return [settings] {
    self_play(settings, std::cout);
    return cli::ExitStatus::kSuccess;
  };
}

}  // namespace

cli::Subcommand self_play_command() {
  return {"selfplay",
          {},
          "play games to learn from",
          {{"Flags of selfplay",
            {{"out", "FILE", "the file of games to write"},
             {"games", "N", "games in all shards together (1000)"},
             {"nodes", "N", "nodes a move (4000)"},
             {"shard", "K/N", "play only the Kth of N shares of the games"},
             {"resume", "", "add to the file until it has its games"}}},
           playing_flags()},
          plan_self_play};
}

}  // namespace amazons::train
