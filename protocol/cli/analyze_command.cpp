#include <iostream>
#include <limits>

#include "protocol/analyze/analyze.hpp"
#include "protocol/cli/commands.hpp"
#include "protocol/cli/engine_flags.hpp"

namespace amazons::cli {
namespace {

Job plan_analyze(const Words& files, const Flags& flags) {
  const Settings settings = settings_from(flags);
  const AnalyzeSettings analyze{files[0], flags.text("html"),
                                flags.integer("game", 0, 1, std::numeric_limits<int>::max()),
                                player_settings(settings), search_caps(settings)};
  return [analyze] {
    run_analyze(analyze, std::cin, std::cout, std::cerr);
    return ExitStatus::kSuccess;
  };
}

}  // namespace

Subcommand analyze_command() {
  return {"analyze",
          {"FILE", 1, 1},
          "score every move of a record, and mark the mistakes",
          {{"Flags of analyze",
            {{"html", "OUT", "also write a page for stepping through the game"},
             {"game", "N", "only the file's Nth game"}}},
           search_flags()},
          plan_analyze};
}

}  // namespace amazons::cli
