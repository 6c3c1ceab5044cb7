#include <algorithm>
#include <iostream>
#include <thread>
#include <tuple>

#include "eval/net/network_file.hpp"
#include "tools/train/cli/commands.hpp"
#include "tools/train/loop/folder.hpp"
#include "tools/train/loop/loop.hpp"

namespace amazons::train {
namespace {

// Shards are started together, and the first one needs a moment to begin the folder.
std::optional<LoopState> wait_for_loop(const LoopFolder& folder) {
  for (int tries = 0; tries < 600 && !folder.load(); ++tries)
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
  return folder.load();
}

std::string network_bytes_on(int side, const Evaluator& evaluator) {
  const Network* network = evaluator.network_for(Position::start(side));
  return network != nullptr ? network_bytes(*network) : "";
}

cli::Job plan_loop(const cli::Words& /*words*/, const cli::Flags& flags) {
  LoopOptions options;
  options.folder = flags.required("out");
  options.threads =
      read_threads(flags, std::max(static_cast<int>(std::thread::hardware_concurrency()), 1));
  std::tie(options.shard, options.shards) = read_shard(flags);
  if (flags.has("hours")) options.time = flags.number("hours", 0, 0, 1e6) * std::chrono::hours(1);
  if (flags.has("rounds")) options.rounds = flags.integer("rounds", 0, 0, 1'000'000);
  flags.has("resume");  // it asks for what a loop always does

  const LoopFolder folder(options.folder);
  const std::optional<LoopState> old = options.shard == 1 ? folder.load() : wait_for_loop(folder);
  LoopSettings& settings = options.settings;
  settings = old ? old->settings : LoopSettings::for_threads(options.threads * options.shards);
  for (const auto& [name, value, lowest, highest] : kLoopFields)
    settings.*value = flags.integer(name, settings.*value, lowest, highest);
  settings.rate = flags.number("rate", settings.rate, 0, 1);
  if (settings.games > settings.window) {
    if (flags.has("window")) throw InputError("--window must be at least --games");
    settings.window = settings.games;
  }

  const int side = settings.side();
  options.start = read_evaluator(flags, side);
  if (old && flags.has("net") &&
      network_bytes_on(side, options.start) != network_bytes_on(side, folder.evaluator(0)))
    throw InputError(quote(options.folder.string()) + " was begun with another network");
  return [options] {
    run_loop(options, std::cout);
    return cli::ExitStatus::kSuccess;
  };
}

}  // namespace

cli::Subcommand loop_command() {
  return {"loop",
          {},
          "play, fit, test and promote networks, round after round",
          {{"Flags of loop",
            {{"out", "DIR", "the folder that keeps it all"},
             {"hours", "X", "stop after so long, by the clock (never)"},
             {"rounds", "N", "stop when the folder has so many rounds (never)"},
             {"threads", "N", "threads to use (one a core)"},
             {"shard", "K/N", "be the Kth of N processes in one folder; the first also fits"},
             {"resume", "", "go on with what the folder holds, as it does anyway"},
             {"games", "N", "games that a round plays before its fit (4000)"},
             {"nodes", "N", "nodes a move (250 a thread, at least 4000)"},
             {"window", "N", "fit to the newest N games (6000 a thread, at least 50000)"},
             {"epochs", "N", "passes of each fit (4)"},
             {"rate", "X", "the first learning rate of each fit (0.0015)"},
             {"pairs", "N", "pairs of games in each match (25 a thread, at least 200)"}}},
           playing_flags()},
          plan_loop};
}

}  // namespace amazons::train
