#include "tools/match/cli/match_flags.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "engine/notation/botzone.hpp"

namespace amazons::match {
namespace {

constexpr int kLongestSeconds = 1'000'000;

Milliseconds parse_seconds(std::string_view text, std::string_view flag, double least) {
  const double seconds = cli::parse_number(text, flag);
  if (seconds < least || seconds > kLongestSeconds) {
    throw InputError(fmt::format("--{} needs from {} to {} seconds, not {}", flag, least,
                                 kLongestSeconds, quote(text)));
  }
  return Milliseconds(std::llround(seconds * 1000));
}

// From the flags movetime, tc, nodes and depth, each with `prefix` before it.
TimeControl read_time_control(const cli::Flags& flags, const std::string& prefix) {
  TimeControl time;
  time.movetime = Milliseconds(flags.integer(prefix + "movetime", 0, 1, kLongestSeconds * 1000));
  time.nodes = flags.integer<std::int64_t>(prefix + "nodes", 0, 1, 1'000'000'000'000);
  time.depth = flags.integer(prefix + "depth", 0, 1, 100);
  const std::string tc = prefix + "tc";
  if (!flags.has(tc)) return time;
  flags.refuse_both(prefix + "movetime", tc);
  const std::string text = flags.text(tc);
  const std::size_t plus = text.find('+');
  time.base = parse_seconds(text.substr(0, plus), tc, 0.001);
  if (plus != std::string::npos) time.increment = parse_seconds(text.substr(plus + 1), tc, 0);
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
           {"tc", "CLOCK", "a clock for each game, such as 10+0.1"},
           {"nodes", "N", "nodes for each move"},
           {"depth", "N", "depth for each move"},
           {"margin", "MS", "how far an engine may overstep its time (1000)"},
           {"timeout", "SECONDS", "the wait for start-up and for an untimed move (30)"},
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
  for (const cli::Flags& own : flags.sections(
           "engine",
           {"name", "option", "engine-movetime", "engine-tc", "engine-nodes", "engine-depth"})) {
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
