#include <cerrno>
#include <iostream>
#include <system_error>

#include "tools/train/cli/commands.hpp"
#include "tools/train/export.hpp"
#include "tools/train/games_file.hpp"

namespace amazons::train {
namespace {

cli::Job plan_export(const cli::Words& words, const cli::Flags& flags) {
  return [files = read_game_files(words, flags), lambda = read_lambda(flags)] {
    std::size_t number = 0;
    for (const std::filesystem::path& file : files) {
      for (const TrainingGame& game : load_games(file).games) {
        if (!(std::cout << export_lines(game, ++number, lambda))) {
          throw InputError("cannot write to standard output: " +
                           std::generic_category().message(errno));
        }
      }
    }
    return cli::ExitStatus::kSuccess;
  };
}

}  // namespace

cli::Subcommand export_command() {
  return {"export",
          kGameFiles,
          "print each position with its targets, as JSON Lines",
          {sample_flags()},
          plan_export};
}

}  // namespace amazons::train
