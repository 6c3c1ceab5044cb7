#include <iostream>
#include <limits>

#include "protocol/analyze/analyze.hpp"
#include "protocol/cli/commands.hpp"
#include "protocol/cli/engine_flags.hpp"

namespace amazons::cli {
namespace {

Job plan_analyze(const Words& files, const Flags& flags) {
  const Settings settings = settings_from(flags);
  AnalyzeSettings analyze;
  analyze.path = files[0];
  analyze.more_paths.assign(files.begin() + 1, files.end());
  analyze.html_path = flags.text("html");
  analyze.sgf_path = flags.text("sgf");
  analyze.json_path = flags.text("json");
  analyze.game = flags.integer("game", 0, 1, std::numeric_limits<int>::max());
  analyze.player = player_settings(settings);
  analyze.caps = search_caps(settings);
  return [analyze] {
    run_analyze(analyze, std::cin, std::cout, std::cerr);
    return ExitStatus::kSuccess;
  };
}

}  // namespace

Subcommand analyze_command() {
  return {"analyze",
          {"FILE...", 1, WordsSpec::kAny},
          "score every move of records or a match folder, and mark the mistakes",
          {{"Flags of analyze",
            {{"html", "OUT", "also write a page for stepping through the game"},
             {"sgf", "OUT", "also write the games as SGF, with the review in them"},
             {"json", "OUT", "the same as JSON, a game a line; an OUT of - is stdout"},
             {"game", "N", "only the Nth game"}}},
           search_flags()},
          plan_analyze};
}

}  // namespace amazons::cli
