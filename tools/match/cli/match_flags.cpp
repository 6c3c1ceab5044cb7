#include "tools/match/cli/match_flags.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "engine/notation/botzone.hpp"
#include "tools/match/model/schedule.hpp"

namespace amazons::match {
namespace {

constexpr int kLongestSeconds = 1'000'000;

// SECONDS, MINUTES:SECONDS or HOURS:MINUTES:SECONDS.
Milliseconds parse_seconds(std::string_view text, std::string_view flag, double least) {
  const std::vector<std::string_view> parts = split(text, ':');
  double seconds = 0;
  bool is_sound = parts.size() <= 3;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    const double part = cli::parse_number(parts[i], flag);
    is_sound = is_sound && !std::signbit(part) && (i == 0 || part < 60);
    seconds = 60 * seconds + part;
  }
  const bool rounds_to_nothing = seconds > 0 && seconds < 0.001;
  if (!is_sound || rounds_to_nothing || seconds < least || seconds > kLongestSeconds) {
    throw InputError(fmt::format("--{} needs from 0.001 to {} seconds, as in 90 or 1:30, not {}",
                                 flag, kLongestSeconds, quote(text)));
  }
  return Milliseconds(std::llround(seconds * 1000));
}

// [MOVES/]TIME[+INCREMENT]
void parse_clock(std::string_view text, const std::string& flag, TimeControl& time) {
  if (const std::size_t slash = text.find('/'); slash != std::string_view::npos) {
    time.period_moves = parse_integer(text.substr(0, slash), "the moves of --" + flag, 1, 1000);
    text.remove_prefix(slash + 1);
  }
  const std::size_t plus = text.find('+');
  if (plus != std::string_view::npos) {
    time.increment = parse_seconds(text.substr(plus + 1), flag, 0);
  }
  const bool needs_base = time.increment.count() == 0 || time.period_moves > 0;
  time.base = parse_seconds(text.substr(0, plus), flag, needs_base ? 0.001 : 0);
}

std::vector<cli::Flags> engine_sections(const cli::Flags& flags) {
  return flags.sections(
      "engine", {"name", "option", "engine-movetime", "engine-tc", "engine-nodes", "engine-depth"});
}

// From the flags movetime, tc, nodes and depth, each with `prefix` before it.
TimeControl read_time_control(const cli::Flags& flags, const std::string& prefix) {
  TimeControl time;
  time.movetime = Milliseconds(flags.integer(prefix + "movetime", 0, 1, kLongestSeconds * 1000));
  time.nodes = flags.integer<std::int64_t>(prefix + "nodes", 0, 1, 1'000'000'000'000);
  time.depth = flags.integer(prefix + "depth", 0, 1, 100);
  const std::string tc = prefix + "tc";
  flags.refuse_both(prefix + "movetime", tc);
  if (flags.has(tc)) parse_clock(flags.text(tc), tc, time);
  return time;
}

EngineSettings read_engine(const cli::Flags& own, const TimeControl& match_time) {
  EngineSettings engine = parse_engine_command(own.text("engine"));
  for (const std::string& text : own.all("option")) {
    const std::size_t equals = text.find('=');
    if (equals == 0 || equals == std::string::npos) {
      throw InputError("--option needs NAME=VALUE, not " + quote(text));
    }
    engine.options.emplace_back(text.substr(0, equals), text.substr(equals + 1));
  }
  engine.name = own.text("name");
  engine.time = read_time_control(own, "engine-");
  if (engine.time == TimeControl{}) engine.time = match_time;
  return engine;
}

bool every_engine_has_own_limits(const cli::Flags& flags) {
  return std::ranges::all_of(engine_sections(flags), [](const cli::Flags& own) {
    return read_time_control(own, "engine-") != TimeControl{};
  });
}

}  // namespace

cli::FlagGroup engine_flag_group() {
  return {"Engines: the other flags apply to the --engine that they follow",
          {{"engine", "CMD", "a GTP engine, or one prefixed with uci:, ugi:, sau: or botzone:"},
           {"name", "NAME", "its name in the results"},
           {"option", "NAME=VALUE", "one of its options; may be repeated"},
           {"engine-movetime", "MS", "limits of its own, which replace all the match's"},
           {"engine-tc", "CLOCK", ""},
           {"engine-nodes", "N", ""},
           {"engine-depth", "N", ""}}};
}

cli::FlagGroup limit_flag_group() {
  return {"Limits and board",
          {{"movetime", "MS", "time for each move"},
           {"tc", "CLOCK", "a clock for each game: 10+0.1, 15:00, 40/60 or 0+0.05"},
           {"nodes", "N", "nodes for each move"},
           {"depth", "N", "depth for each move"},
           {"margin", "MS", "how far an engine may overstep its time (1000)"},
           {"timeout", "SECONDS", "the wait for start-up and for an untimed move (30; check: 10)"},
           {"size", "N", "side of the board, from 4 to 10 (10; 8 with a Botzone bot)"}}};
}

cli::FlagGroup sprt_flag_group() {
  return {"Sequential test, for a match or stats",
          {{"sprt", "ELO0,ELO1", "stop once the first engine's lead is one or the other"},
           {"sprt-model", "MODEL", "normalized (the default) or logistic Elo"},
           {"alpha", "P", "the chance of wrongly accepting ELO1 (0.05)"},
           {"beta", "P", "the chance of wrongly accepting ELO0 (0.05)"}}};
}

Settings read_engines_and_limits(const cli::Flags& flags) {
  Settings settings;
  const TimeControl time = read_time_control(flags, "");
  for (const cli::Flags& own : engine_sections(flags)) {
    settings.engines.push_back(read_engine(own, time));
    if (settings.engines.back().protocol == Protocol::kBotzone) settings.size = kBotzoneSide;
  }
  name_engines(settings.engines);
  settings.size = flags.integer("size", settings.size, kMinStartSide, kMaxSide);
  Patience& patience = settings.patience;
  patience.margin = Milliseconds(
      flags.integer<int>("margin", patience.margin.count(), 0, kLongestSeconds * 1000));
  if (flags.has("timeout")) {
    patience.timeout = parse_seconds(flags.text("timeout"), "timeout", 0.001);
  }
  return settings;
}

std::vector<std::string> idle_flags(const cli::Flags& flags, const Settings& settings) {
  const std::vector<EngineSettings>& engines = settings.engines;
  std::vector<std::string> complaints;
  const auto note = [&](const std::string& flag, bool is_idle, const std::string& why) {
    if (is_idle && flags.has(flag)) complaints.push_back("--" + flag + " has no effect: " + why);
  };
  note("margin", std::ranges::none_of(engines, &TimeControl::is_timed, &EngineSettings::time),
       "no engine has a time limit");
  for (const char* const limit : {"movetime", "tc", "nodes", "depth"}) {
    note(limit, every_engine_has_own_limits(flags), "every engine has limits of its own");
  }
  const bool has_only_sau = std::ranges::all_of(Schedule(settings).pairings(), [&](Pairing two) {
    return engines[two.first].protocol == Protocol::kSau ||
           engines[two.second].protocol == Protocol::kSau;
  });
  note("gauntlet", engines.size() == 2, "there are only two engines");
  note("opening-plies", has_only_sau, "a game under SAU has no opening");
  note("seed", settings.openings.empty() && (has_only_sau || settings.opening_plies == 0),
       "the games have no opening");
  const auto has_size = [&](const Game& opening) {
    return opening.start().size() == BoardSize{settings.size, settings.size};
  };
  note("size", !settings.openings.empty() && std::ranges::none_of(settings.openings, has_size),
       "the openings are on other boards");
  return complaints;
}

std::optional<Sprt> read_sprt(const cli::Flags& flags) {
  if (!flags.has("sprt")) {
    for (const std::string name : {"sprt-model", "alpha", "beta"}) {
      if (flags.has(name)) throw InputError("--" + name + " needs --sprt");
    }
    return std::nullopt;
  }
  const std::vector<std::string> bounds = flags.parts("sprt", ',', 2);
  Sprt sprt{cli::parse_number(bounds[0], "sprt"), cli::parse_number(bounds[1], "sprt")};
  if (flags.has("sprt-model")) {
    const auto model = std::ranges::find(kEloModelNames, flags.text("sprt-model"));
    if (model == kEloModelNames.end()) throw InputError("--sprt-model is normalized or logistic");
    sprt.model = static_cast<EloModel>(model - kEloModelNames.begin());
  }
  sprt.alpha = flags.number("alpha", sprt.alpha, 0, 1);
  sprt.beta = flags.number("beta", sprt.beta, 0, 1);
  validate(sprt);
  return sprt;
}

}  // namespace amazons::match
