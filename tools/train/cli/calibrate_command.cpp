#include <iostream>

#include "tools/train/calibration.hpp"
#include "tools/train/cli/commands.hpp"
#include "tools/train/games_file.hpp"

namespace amazons::train {
namespace {

cli::Job plan_calibrate(const cli::Words& files, const cli::Flags& /*flags*/) {
  return [files] {
    Calibration calibration;
    for (const std::string& file : files) {
      for (const TrainingGame& game : load_games(file).games) calibration.add(game);
    }
    std::cout << calibration.table();
    return cli::ExitStatus::kSuccess;
  };
}

}  // namespace

cli::Subcommand calibrate_command() {
  return {"calibrate",
          {"GAMES...", 1, cli::WordsSpec::kAny},
          "compare the win chance with the share won, best in games of selfplay --stray 0",
          {},
          plan_calibrate};
}

}  // namespace amazons::train
