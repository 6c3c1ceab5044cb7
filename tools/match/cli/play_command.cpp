#include <iostream>

#include "engine/support/files.hpp"
#include "engine/support/process.hpp"
#include "tools/match/cli/commands.hpp"
#include "tools/match/cli/match_flags.hpp"
#include "tools/match/model/openings.hpp"
#include "tools/match/os/child.hpp"
#include "tools/match/play/runner.hpp"
#include "tools/match/report/summary.hpp"
#include "tools/match/store/folder.hpp"

namespace amazons::match {
namespace {

constexpr int kSprtGames = 100'000;

Settings read_match(const cli::Flags& flags) {
  Settings settings = read_engines_and_limits(flags);
  settings.sprt = read_sprt(flags);
  settings.games =
      flags.integer("games", settings.sprt ? kSprtGames : settings.games, 1, kMostGames);
  settings.seed = flags.integer<std::uint64_t>("seed", settings.seed, 0, UINT64_MAX);
  settings.opening_plies =
      flags.integer("opening-plies", settings.opening_plies, 0, kMostOpeningPlies);
  if (flags.has("openings")) {
    flags.refuse_both("openings", "opening-plies");
    settings.openings =
        parse_openings(read_file(flags.text("openings"), kMostFileMebibytes), settings.size);
  }
  settings.gauntlet = flags.has("gauntlet");
  settings.adjudicate = flags.has("adjudicate");
  settings.restart = flags.has("restart");
  if (flags.has("shard")) {
    const std::vector<std::string> parts = flags.parts("shard", '/', 2);
    const int count = parse_integer(parts[1], "N of --shard K/N", 1, kMostGames);
    settings.shard = {parse_integer(parts[0], "K of --shard K/N", 1, count), count};
  }
  validate(settings);
  return settings;
}

cli::ExitStatus play_match(const Settings& settings, const RunOptions& run) {
  prepare_for_children();
  std::stop_source stop;
  const InterruptWatcher watcher([&] { stop.request_stop(); });
  Standings standings(settings);
  Progress progress(std::cout, terminal_width(std::cout));
  bool is_complete = false;
  try {
    is_complete = run_match(run, standings, progress, stop);
  } catch (const WriteError&) {
    throw;
  } catch (const InputError& error) {
    throw cli::UsageError(error.what());
  }
  std::cout << to_text(summarize(standings)) << std::flush;
  if (is_complete) return cli::ExitStatus::kSuccess;
  std::cerr << "amazons-match: interrupted; add --resume to finish the match\n";
  return cli::ExitStatus::kInterrupted;
}

cli::Job plan_match(const cli::Words& /*words*/, const cli::Flags& flags) {
  if (flags.size() == 0) throw InputError("nothing to do");
  const RunOptions run{flags.text("out"), flags.has("resume"),
                       flags.integer("concurrency", 1, 1, 1024)};
  if (run.folder.empty()) throw InputError("a match needs --out DIR");
  const bool is_short_form = run.resume && !flags.has("engine");
  return [run, settings = is_short_form ? read_settings(run.folder) : read_match(flags)] {
    return play_match(settings, run);
  };
}

}  // namespace

cli::Subcommand play_subcommand() {
  const cli::FlagGroup match{
      "Match",
      {{"out", "DIR", "the folder for the results"},
       {"games", "N", "games for each pairing (100; with --sprt at most 100000)"},
       {"seed", "N", "chooses the openings (1)"},
       {"opening-plies", "N", "random moves in each opening (2)"},
       {"openings", "FILE", "openings to use instead: moves or a FEN, one a line"},
       {"gauntlet", "", "the first engine plays the others, instead of all playing all"},
       {"adjudicate", "", "end a game as soon as its winner is proved"},
       {"restart", "", "start the engines afresh for every game"},
       {"concurrency", "N", "games played at once (1)"},
       {"shard", "K/N", "play only the Kth of N parts of the match"},
       {"resume", "", "finish the match in --out"}}};
  return {"",
          {},
          "play a match: --engine CMD --engine CMD --games N --movetime MS --out DIR",
          {engine_flag_group(), limit_flag_group(), match, sprt_flag_group()},
          plan_match,
          true};
}

}  // namespace amazons::match
