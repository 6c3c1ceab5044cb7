#include <iostream>

#include "tools/train/cli/commands.hpp"
#include "tools/train/self_play.hpp"

namespace amazons::train {
namespace {

cli::Job plan_label(const cli::Words& files, const cli::Flags& flags) {
  SelfPlaySettings settings;
  settings.out = flags.required("out");
  settings.threads = read_threads(flags, 1);
  settings.resume = flags.has("resume");
  settings.run.nodes = read_nodes(flags, 4000);
  settings.run.random_plies = 0;
  settings.run.stray_percent = 0;
  settings.scripts = load_scripts(files, {}, labelling_script);
  settings.games = settings.scripts.size();
  settings.evaluator = read_evaluator(flags, settings.scripts);
  return [settings] {
    self_play(settings, std::cout);
    return cli::ExitStatus::kSuccess;
  };
}

}  // namespace

cli::Subcommand label_command() {
  return {"label",
          {"RECORDS...", 1, cli::WordsSpec::kAny},
          "search each position of game records, and write them as games to learn from",
          {{"Flags of label",
            {{"out", "FILE", "the file of games to write"},
             {"nodes", "N", "nodes a position (4000)"},
             {"net", "FILE", "search with this network, or `classic`, not the embedded one"},
             {"threads", "N", "games at once; the file is the same (1)"},
             {"resume", "", "add to the file until it has its games"}}}},
          plan_label};
}

}  // namespace amazons::train
