#include "tools/match/model/settings.hpp"

#include <algorithm>
#include <filesystem>

#include "engine/notation/botzone.hpp"
#include "engine/support/text.hpp"
#include "tools/match/os/command.hpp"

namespace amazons::match {
namespace {

constexpr std::size_t kMostEngines = 100;

void require(bool condition, const std::string& complaint) {
  if (!condition) throw InputError(complaint);
}

bool is_control(char c) { return static_cast<unsigned char>(c) < ' ' || c == '\x7f'; }
bool is_one_line(std::string_view text) { return std::ranges::none_of(text, is_control); }

void validate_options(const EngineSettings& engine) {
  for (const auto& [name, value] : engine.options) {
    const std::string option = "option " + quote(name) + " of " + quote(engine.name);
    require(is_one_line(name + value), option + " holds a control character");
    require(engine.protocol != Protocol::kSau, option + " cannot be sent: SAU has no options");
    if (engine.protocol == Protocol::kBotzone) {
      require((name == "json" || name == "keep-running") && (value == "true" || value == "false"),
              option + " must be json or keep-running, set to true or false");
    }
  }
}

void validate_protocol(const EngineSettings& engine, const Settings& settings) {
  const std::string name = quote(engine.name);
  if (engine.protocol == Protocol::kUci || engine.protocol == Protocol::kUgi) {
    require(engine.time != TimeControl{}, name + " needs --movetime, --tc, --nodes or --depth");
  } else if (engine.protocol == Protocol::kSau) {
    require(settings.size == kMaxSide, name + " speaks SAU, which has only --size 10");
    require(settings.openings.empty(), name + " speaks SAU, which cannot be given --openings");
  } else if (engine.protocol == Protocol::kBotzone) {
    require(settings.size == kBotzoneSide, name + " speaks Botzone, which has only --size 8");
    for (const Game& opening : settings.openings) {
      require(opening.start() == Position::start(kBotzoneSide),
              name + " speaks Botzone, so every opening must begin at the 8x8 start position");
    }
  }
  if (engine.protocol == Protocol::kSau || engine.protocol == Protocol::kBotzone) {
    require(engine.time.nodes == 0 && engine.time.depth == 0,
            name + " speaks a protocol that cannot set nodes or depth");
  }
}

}  // namespace

EngineSettings parse_engine_command(std::string_view command) {
  EngineSettings engine;
  const std::size_t colon = command.find(':');
  const auto prefix = std::ranges::find(kProtocolNames, trim(command.substr(0, colon)));
  if (colon != std::string_view::npos && prefix != kProtocolNames.end()) {
    engine.protocol = static_cast<Protocol>(prefix - kProtocolNames.begin());
    command.remove_prefix(colon + 1);
  }
  engine.words = split_command(command);
  require(!engine.words.empty() && !engine.words[0].empty(), "--engine needs a program to run");
  return engine;
}

void name_engines(std::vector<EngineSettings>& engines) {
  for (EngineSettings& engine : engines) {
    if (!engine.name.empty()) continue;
    std::string stem = std::filesystem::path(engine.words[0]).filename().string();
    for (std::size_t i = 1; i < engine.words.size(); ++i) stem.append(" ").append(engine.words[i]);
    std::ranges::replace_if(stem, is_control, ' ');
    std::string name = stem;
    for (int copy = 2; std::ranges::count(engines, name, &EngineSettings::name) > 0; ++copy) {
      name = stem + " #" + std::to_string(copy);
    }
    engine.name = name;
  }
}

void note_introduction(EngineSettings& engine, const Introduction& told) {
  constexpr std::string_view kThen = ", then ";
  std::string& versions = engine.introduction.version;
  if (versions.empty()) {
    versions = told.version;
  } else if (!told.version.empty() && versions != told.version &&
             !versions.ends_with(std::string(kThen) + told.version)) {
    versions.append(kThen).append(told.version);
  }
  if (!told.time_warning.empty()) engine.introduction.time_warning = told.time_warning;
}

std::string describe_time(std::span<const EngineSettings> engines) {
  const TimeControl& first = engines.front().time;
  if (std::ranges::count(engines, first, &EngineSettings::time) == std::ssize(engines)) {
    return describe(first);
  }
  std::string text;
  for (const EngineSettings& engine : engines) {
    text += (text.empty() ? "" : "; ") + engine.name + ": " + describe(engine.time);
  }
  return text;
}

void validate(const Sprt& sprt) {
  require(
      -Sprt::kLargestElo <= sprt.elo0 && sprt.elo0 < sprt.elo1 && sprt.elo1 <= Sprt::kLargestElo,
      "--sprt needs a lower bound, then a higher one, each within " +
          std::to_string(Sprt::kLargestElo) + " of zero");
  require(sprt.alpha > 0 && sprt.alpha < 0.5 && sprt.beta > 0 && sprt.beta < 0.5,
          "--alpha and --beta must be above 0 and below 0.5");
}

void validate(const EngineSettings& engine, const Settings& settings) {
  require(!engine.words.empty(), quote(engine.name) + " has no program to run");
  require(is_one_line(engine.name), "name " + quote(engine.name) + " holds a control character");
  require(std::ranges::count(settings.engines, engine.name, &EngineSettings::name) == 1,
          "two engines are named " + quote(engine.name));
  validate_options(engine);
  validate_protocol(engine, settings);
}

void validate(const Settings& settings) {
  const std::size_t engines = settings.engines.size();
  require(engines >= 2 && engines <= kMostEngines,
          "a match needs from 2 to " + std::to_string(kMostEngines) + " of --engine CMD");
  const int pairings = settings.gauntlet ? engines - 1 : engines * (engines - 1) / 2;
  require(settings.games >= 1 && settings.games <= kMostGames / pairings,
          "a match holds from 1 to " + std::to_string(kMostGames) + " games in all");
  require(settings.shard.number >= 1 && settings.shard.number <= settings.shard.count,
          "--shard K/N needs K from 1 to N");
  if (settings.sprt) {
    require(engines == 2, "--sprt needs exactly two engines");
    validate(*settings.sprt);
  }
  require(is_one_line(settings.event), "--event holds a control character");
  for (const EngineSettings& engine : settings.engines) validate(engine, settings);
}

}  // namespace amazons::match
