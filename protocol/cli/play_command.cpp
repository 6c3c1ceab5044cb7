#include <algorithm>
#include <filesystem>
#include <iostream>
#include <random>
#include <utility>

#include "engine/records/records.hpp"
#include "protocol/cli/commands.hpp"
#include "protocol/cli/engine_flags.hpp"
#include "protocol/play/autosave.hpp"
#include "protocol/play/play.hpp"

namespace amazons::cli {
namespace {

// A person would soon tire of an opponent that plays the same game every time.
Settings varied_settings() {
  Settings settings;
  settings.variety = Score(30);
  settings.seed = std::random_device()();
  return settings;
}

// With the same --gametime as before, the clocks go on as they were.
void change_allowance(SavedGame& saved, int milliseconds) {
  const std::chrono::milliseconds before(saved.engine.game_milliseconds);
  const std::chrono::milliseconds now(milliseconds);
  if (now == before) return;
  const Clocks old = std::exchange(saved.clocks, Clocks());
  for (const Color color : kColors) {
    const Duration left = old.left(color).value_or(before) + now - before;
    if (milliseconds > 0) saved.clocks.set(color, std::min<Duration>(left, now));
  }
}

// The flags override what was saved.
PlaySettings play_settings_from(const Flags& flags, std::optional<SavedGame> saved) {
  PlaySettings play;
  play.engine = settings_from(flags, saved ? saved->engine : varied_settings());
  for (std::string* path : {&play.engine.net_path, &play.engine.log_path}) {
    if (!path->empty()) *path = std::filesystem::absolute(*path).string();  // to resume anywhere
  }
  play.player = player_settings(play.engine);
  play.caps = search_caps(play.engine);
  if (saved) {
    play.human = saved->human;
    if (!flags.has("skill") && !flags.has("player")) play.level = saved->level;
    change_allowance(*saved, play.engine.game_milliseconds);
  }
  if (flags.has("color")) play.human = parse_human_colors(flags.text("color"));
  play.size = flags.integer("size", play.size, kMinStartSide, kMaxSide);
  play.level = flags.integer("level", play.level, 1, kMaxLevel);
  play.load_path = flags.text("load");
  play.names = {flags.text("white"), flags.text("black")};
  play.event = flags.text("event");
  play.site = flags.text("site");
  play.date = flags.text("date");
  play.autosave_path = flags.last("autosave").value_or(default_autosave_path().string());
  if (play.autosave_path == "off") play.autosave_path.clear();
  play.needs_autosave = saved || flags.has("autosave");
  play.resumed = std::move(saved);
  return play;
}

void check_size_fits(const PlaySettings& play) {
  if (!play.resumed && play.load_path.empty()) return;
  const Game game = play.resumed ? play.resumed->game.game() : load_records(play.load_path)[0].game;
  if (game.start().size() == BoardSize{play.size, play.size}) return;
  throw UsageError("the game is on another board than --size says");
}

Job plan_play(const Words&, const Flags& flags) {
  flags.refuse_both("resume", "load");
  flags.refuse_both("level", "skill");
  flags.refuse_both("level", "player");
  const PlaySettings planned = play_settings_from(flags, std::nullopt);
  const bool resumes = flags.has("resume");
  if (resumes && planned.autosave_path.empty()) throw InputError("--resume needs an autosave");
  return [flags, planned, resumes] {
    const PlaySettings play =
        resumes ? play_settings_from(flags, load_saved_game(planned.autosave_path)) : planned;
    if (flags.has("size")) check_size_fits(play);
    run_play(play, std::cin, std::cout);
    return ExitStatus::kSuccess;
  };
}

}  // namespace

Subcommand play_command() {
  return {"play",
          {},
          "play in the terminal",
          {{"Flags of play",
            {{"color", "NAME", "your side: white, black, or both for two people (default white)"},
             {"size", "N", "the board's side, from 4 to 10 (default 10)"},
             {"level", "N", "the opponent's strength, from 1 to " + std::to_string(kMaxLevel)},
             {"load", "FILE", "go on with a recorded game"},
             {"resume", "", "go on with the last game, with its clocks and settings"},
             {"autosave", "FILE", "where the game is kept for --resume, or off"},
             {"white", "NAME", "the first player, for the record"},
             {"black", "NAME", "the second player"},
             {"event", "NAME", "the event"},
             {"site", "NAME", "its place"},
             {"date", "TEXT", "the date, and the time if you like (default today)"}}},
           search_flags({"skill", "variety", "gametime", "overhead", "ponder", "log"})},
          plan_play};
}

}  // namespace amazons::cli
