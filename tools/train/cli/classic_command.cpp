#include <fmt/format.h>

#include <iostream>

#include "tools/train/classic_fit.hpp"
#include "tools/train/cli/commands.hpp"

namespace amazons::train {
namespace {

cli::Job plan_classic(const cli::Words& words, const cli::Flags& flags) {
  return [files = read_game_files(words, flags), lambda = read_lambda(flags)] {
    for (const auto& knot : fit_classic(load_samples(files, lambda).training))
      std::cout << fmt::format("{{{}}},\n", fmt::join(knot, ", "));
    return cli::ExitStatus::kSuccess;
  };
}

}  // namespace

cli::Subcommand classic_command() {
  return {"classic",
          kGameFiles,
          "fit the weights of the classic terms, and print them",
          {sample_flags()},
          plan_classic};
}

}  // namespace amazons::train
