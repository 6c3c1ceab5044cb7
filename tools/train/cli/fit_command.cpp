#include <fmt/core.h>

#include <iostream>

#include "eval/net/network.hpp"
#include "tools/train/cli/commands.hpp"
#include "tools/train/fit.hpp"

namespace amazons::train {
namespace {

cli::Job plan_fit(const cli::Words& words, const cli::Flags& flags) {
  FitSettings settings;
  settings.games = read_game_files(words, flags);
  settings.out = flags.required("out");
  settings.checkpoint = flags.required("checkpoint");
  settings.init = flags.last("init");
  if (flags.has("size")) settings.side = read_side(flags, kMaxSide);
  if (flags.has("stages")) settings.stages = flags.integer("stages", 0, 0, kMostStages);
  settings.epochs = flags.integer("epochs", settings.epochs, 0, 10'000);
  settings.policy_epochs = flags.integer("policy-epochs", settings.policy_epochs, 0, 10'000);
  settings.rate = static_cast<float>(flags.number("rate", settings.rate, 0, 1));
  settings.lambda = read_lambda(flags);
  settings.seed = read_seed(flags);
  settings.resume = flags.has("resume");
  return [settings] {
    fit(settings, std::cout);
    return cli::ExitStatus::kSuccess;
  };
}

}  // namespace

cli::Subcommand fit_command() {
  const FitSettings usual;
  return {"fit",
          kGameFiles,
          "fit a network to files of games, and export it in integers",
          {{"Flags of fit",
            {{"out", "FILE", "the network to write"},
             {"checkpoint", "FILE", "where to keep the weights as they learn"},
             {"init", "FILE", "start from the weights in this network or checkpoint"},
             {"size", "N", "the side of the board that the network is for (those of the games)"},
             {"stages", "N",
              "parts of the game that may get a value network of their own (by the games' number)"},
             {"epochs", "N", fmt::format("passes over the games ({})", usual.epochs)},
             {"policy-epochs", "N",
              fmt::format("of which the policy learns in ({})", usual.policy_epochs)},
             {"rate", "X", fmt::format("the first learning rate ({})", usual.rate)},
             {"seed", "N", "the random seed (0)"},
             {"resume", "", "go on from the checkpoint"}}},
           sample_flags()},
          plan_fit};
}

}  // namespace amazons::train
