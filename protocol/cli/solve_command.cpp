#include <iostream>
#include <memory>
#include <stop_token>
#include <string_view>
#include <vector>

#include "engine/notation/setup.hpp"
#include "engine/support/process.hpp"
#include "protocol/cli/commands.hpp"
#include "protocol/cli/engine_flags.hpp"
#include "protocol/solve/solve.hpp"

namespace amazons::cli {
namespace {

// Nobody plays here, so the solver gets all of --hash where it would get half, and the player is
// one that needs no tables or threads.
std::shared_ptr<Session> solving_session(const Settings& settings) {
  PlayerSettings player = player_settings(settings);
  player.kind = PlayerKind::kRandom;
  player.hash_megabytes *= 2;
  return std::make_shared<Session>(settings, player);
}

Job plan_solve(const Words& words, const Flags& flags) {
  const Settings settings = settings_from(flags);
  const std::vector<std::string_view> setup(words.begin(), words.end());
  SolveRequest request{parse_setup(join(setup)).position(), search_caps(settings),
                       flags.has("all")};
  return [session = solving_session(settings), request]() mutable {
    std::stop_source stop;
    const InterruptWatcher watcher([&] { stop.request_stop(); });
    request.limits.stop_token = stop.get_token();
    run_solve(*session, request, std::cout, std::cerr);
    return stop.stop_requested() ? ExitStatus::kInterrupted : ExitStatus::kSuccess;
  };
}

}  // namespace

Subcommand solve_command() {
  return {"solve",
          {"FEN", 1, WordsSpec::kAny},
          "prove who wins a position, and give the best move",
          {{"Flags of solve", {{"all", "", "list every winning move"}}},
           engine_flags({"eval", "net", "movetime", "nodes", "threads", "hash", "simd"})},
          plan_solve};
}

}  // namespace amazons::cli
