#include <iostream>

#include "engine/support/process.hpp"
#include "tools/match/cli/commands.hpp"
#include "tools/match/cli/match_flags.hpp"
#include "tools/match/engines/process.hpp"
#include "tools/match/play/check.hpp"
#include "tools/match/play/progress.hpp"

namespace amazons::match {
namespace {

cli::ExitStatus run_check(const Settings& settings, const std::vector<std::string>& warnings) {
  for (const std::string& warning : warnings) std::cerr << warning_line(warning);
  prepare_for_children();
  std::stop_source stop;
  const InterruptWatcher watcher([&] { stop.request_stop(); });
  try {
    const bool can_play = check_engine(settings, std::cout, stop.get_token());
    return can_play ? cli::ExitStatus::kSuccess : cli::ExitStatus::kFailure;
  } catch (const Stopped&) {
    return cli::ExitStatus::kInterrupted;
  }
}

cli::Job plan_check(const cli::Words& /*words*/, const cli::Flags& flags) {
  Settings settings = read_engines_and_limits(flags);
  if (settings.engines.size() != 1) throw InputError("check needs one --engine CMD");
  if (!flags.has("timeout")) settings.patience.timeout = std::chrono::seconds(10);
  // The short time keeps the check quick. A match could give more, so overstepping it is no fault.
  if (TimeControl& time = settings.engines[0].time; time == TimeControl{}) {
    time.movetime = Milliseconds(20);
    if (!flags.has("margin")) settings.patience.margin = settings.patience.timeout;
  }
  validate(settings.engines[0], settings);
  return
      [settings, warnings = idle_flags(flags, settings)] { return run_check(settings, warnings); };
}

}  // namespace

cli::Subcommand check_subcommand() {
  return {"check",
          {},
          "try one --engine against its protocol, and say how to mend what is wrong",
          {engine_flag_group(), limit_flag_group()},
          plan_check};
}

}  // namespace amazons::match
