#include <algorithm>
#include <iostream>
#include <tuple>

#include "tools/train/cli/commands.hpp"
#include "tools/train/self_play.hpp"

namespace amazons::train {
namespace {

constexpr int kMostPlies = kMaxSide * kMaxSide;

// --size is then the board of those openings that do not name one.
std::vector<Script> read_openings(const cli::Flags& flags) {
  ReadOptions options{.line_per_game = true};
  if (flags.has("size")) options.side = read_side(flags);
  std::optional<std::size_t> plies;
  if (flags.has("opening-plies")) plies = flags.integer("opening-plies", 0, 0, kMostPlies);
  std::vector<Script> scripts =
      load_scripts(flags.all("openings"), options,
                   [&](const Record& record) { return opening_script(record, plies); });
  const auto has_side = [&](const Script& script) {
    return script.start.size() == BoardSize{*options.side, *options.side};
  };
  if (options.side && std::ranges::none_of(scripts, has_side))
    throw InputError("no opening is on the board of --size");
  return scripts;
}

cli::Job plan_self_play(const cli::Words& /*words*/, const cli::Flags& flags) {
  SelfPlaySettings settings;
  SelfPlayRun& run = settings.run;
  settings.out = flags.required("out");
  settings.games = flags.integer("games", 1000, 1, 1'000'000'000);
  settings.threads = read_threads(flags, 1);
  settings.resume = flags.has("resume");
  run.nodes = read_nodes(flags, 4000);
  run.seed = read_seed(flags);
  run.random_plies = flags.integer("random-plies", run.random_plies, 0, kMostPlies);
  run.stray_percent = flags.integer("stray", run.stray_percent, 0, 100);
  std::tie(run.shard, run.shards) = read_shard(flags);
  if (flags.has("openings")) {
    settings.scripts = read_openings(flags);
    settings.evaluator = read_evaluator(flags, settings.scripts);
  } else {
    run.side = read_side(flags);
    settings.evaluator = read_evaluator(flags, static_cast<int>(run.side));
  }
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
             {"threads", "N", "games at once; the file is the same (1)"},
             {"openings", "FILE", "start from these records or FENs in turn; may be repeated"},
             {"opening-plies", "N", "use only so many moves of each record"},
             {"random-plies", "N", "so many moves of a game are partly random at first (2)"},
             {"stray", "PERCENT", "and so is this share of the others (12)"},
             {"shard", "K/N", "play only the Kth of N shares of the games"},
             {"resume", "", "add to the file until it has its games"}}},
           playing_flags()},
          plan_self_play};
}

}  // namespace amazons::train
