#include <iostream>

#include "engine/support/files.hpp"
#include "engine/support/process.hpp"
#include "tools/match/cli/commands.hpp"
#include "tools/match/cli/match_flags.hpp"
#include "tools/match/model/openings.hpp"
#include "tools/match/os/child.hpp"
#include "tools/match/play/resume.hpp"
#include "tools/match/play/runner.hpp"
#include "tools/match/report/summary.hpp"
#include "tools/match/store/folder.hpp"

namespace amazons::match {
namespace {

constexpr int kSprtGames = 100'000;

void read_opening_flags(const cli::Flags& flags, Settings& settings) {
  settings.seed = flags.integer<std::uint64_t>("seed", settings.seed, 0, UINT64_MAX);
  if (!flags.has("openings")) {
    settings.opening_plies =
        flags.integer("opening-plies", settings.opening_plies, 0, kMostOpeningPlies);
    return;
  }
  std::optional<int> most_plies;
  if (flags.has("opening-plies")) most_plies = flags.integer("opening-plies", 0, 0, 100);
  const std::string path = flags.text("openings");
  const std::string bytes = read_file(path, kMaxRecordBytes >> 20);
  try {
    settings.openings = read_openings(bytes, settings.size, most_plies);
  } catch (const InputError& error) {
    throw InputError("the openings in " + quote(path) + ": " + error.what());
  }
}

Settings read_match(const cli::Flags& flags) {
  Settings settings = read_engines_and_limits(flags);
  read_opening_flags(flags, settings);
  settings.sprt = read_sprt(flags);
  if (settings.sprt) settings.games = kSprtGames;
  settings.gauntlet = flags.has("gauntlet");
  settings.adjudicate = flags.has("adjudicate");
  settings.restart = flags.has("restart");
  settings.directory = std::filesystem::current_path();
  if (flags.has("shard")) {
    const std::vector<std::string> parts = flags.parts("shard", '/', 2);
    const int count = parse_integer(parts[1], "N of --shard K/N", 1, kMostGames);
    settings.shard = {parse_integer(parts[0], "K of --shard K/N", 1, count), count};
  }
  return settings;
}

// A resumed match needs either all its settings again, or none.
Settings choose_settings(const cli::Flags& flags, const RunOptions& run) {
  Settings settings;
  if (run.resume && !flags.has("engine")) {
    settings = settings_to_resume(run.folder);
  } else {
    settings = read_match(flags);
    if (run.resume && holds_match(run.folder)) {
      const Settings stored = settings_to_resume(run.folder);
      inherit_settings(settings, stored);
      settings.games = stored.games;
    }
  }
  settings.games = flags.integer("games", settings.games, 1, kMostGames);
  settings.event = flags.last("event").value_or(settings.event);
  try {
    flags.refuse_unread();
  } catch (const InputError& error) {
    throw InputError(std::string(error.what()) + ": without --engine, the folder's settings hold");
  }
  validate(settings);
  check_folder(run.folder, settings, run.resume);
  return settings;
}

cli::ExitStatus play_match(Settings settings, const RunOptions& run,
                           const std::vector<std::string>& warnings) {
  prepare_for_children();
  std::stop_source stop;
  const InterruptWatcher watcher([&] { stop.request_stop(); });
  Progress progress(std::cout, terminal_width(std::cout), std::cerr);
  for (const std::string& warning : warnings) progress.warn(warning);
  try {
    const auto [standings, is_complete] = run_match(run, settings, progress, stop);
    const int missing = standings.schedule().size() - standings.games();
    std::cout << to_text(summarize(standings, missing)) << std::flush;
    if (is_complete) return cli::ExitStatus::kSuccess;
  } catch (const WriteError&) {
    throw;
  } catch (const InputError& error) {
    throw cli::UsageError(error.what());  // the folder is damaged, or in use
  }
  std::cerr << "amazons-match: interrupted; add --resume to finish the match\n";
  return cli::ExitStatus::kInterrupted;
}

cli::Job plan_match(const cli::Words& /*words*/, const cli::Flags& flags) {
  if (flags.size() == 0) throw InputError("nothing to do");
  const RunOptions run{flags.text("out"), flags.has("resume"),
                       flags.integer("concurrency", 1, 1, 1024), flags.has("debug")};
  if (run.folder.empty()) throw InputError("a match needs --out DIR");
  const Settings settings = choose_settings(flags, run);
  return [run, settings, warnings = idle_flags(flags, settings)] {
    return play_match(settings, run, warnings);
  };
}

}  // namespace

cli::Subcommand play_subcommand() {
  const cli::FlagGroup match{
      "Match",
      {{"out", "DIR", "the folder for the results"},
       {"games", "N", "games for each pairing (100; with --sprt at most 100000)"},
       {"event", "NAME", "for the report and the records"},
       {"seed", "N", "chooses the openings (1)"},
       {"openings", "FILE", "openings to use: SGF, PGN, or a FEN or moves on each line"},
       {"opening-plies", "N", "random moves in each opening (2), or moves kept of each in FILE"},
       {"gauntlet", "", "the first engine plays the others, instead of all playing all"},
       {"adjudicate", "", "end a game as soon as its winner is proved"},
       {"restart", "", "start the engines afresh for every game"},
       {"concurrency", "N", "games played at once (1)"},
       {"shard", "K/N", "play only the Kth of N parts of the match"},
       {"debug", "", "keep the log of every game in DIR/logs, not only of those with a fault"},
       {"resume", "", "finish the match in --out, or extend it to a larger --games"}}};
  return {"",
          {},
          "play a match: --engine CMD --engine CMD --games N --movetime MS --out DIR",
          {engine_flag_group(), limit_flag_group(), match, sprt_flag_group()},
          plan_match,
          true};
}

}  // namespace amazons::match
