#include <iostream>

#include "tools/train/cli/commands.hpp"
#include "tools/train/tune.hpp"

namespace amazons::train {
namespace {

cli::Job plan_tune(const cli::Words& /*words*/, const cli::Flags& flags) {
  TuneSettings settings;
  settings.pairs = flags.integer("pairs", settings.pairs, 1, 100'000'000);
  settings.nodes = read_nodes(flags, settings.nodes);
  settings.side = read_side(flags);
  settings.seed = read_seed(flags);
  settings.evaluator = read_evaluator(flags, settings.side);
  for (const std::string& assignment : flags.all("tune")) settings.start.set(assignment);
  return [settings] {
    tune(settings, std::cout);
    return cli::ExitStatus::kSuccess;
  };
}

}  // namespace

cli::Subcommand tune_command() {
  return {"tune",
          {},
          "tune the search's parameters by self-play",
          {{"Flags of tune",
            {{"pairs", "N", "pairs of games (1000)"},
             {"nodes", "N", "nodes a move (10000)"},
             {"tune", "NAME=N", "start from this value; may be repeated"}}},
           playing_flags()},
          plan_tune};
}

}  // namespace amazons::train
