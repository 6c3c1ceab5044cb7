#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/game.hpp"
#include "tools/match/model/clock.hpp"
#include "tools/match/stats/sprt.hpp"

namespace amazons::match {

enum class Protocol : std::uint8_t { kGtp, kUci, kUgi, kSau, kBotzone };

inline constexpr std::array<std::string_view, 5> kProtocolNames{"gtp", "uci", "ugi", "sau",
                                                                "botzone"};
inline constexpr std::array<std::string_view, 2> kEloModelNames{"normalized", "logistic"};
inline constexpr int kMostOpeningPlies = 40;
inline constexpr int kMostGames = 10'000'000;

// What the runner learns of an engine when it starts.
struct Introduction {
  std::string version;       // as the engine names itself; empty if it does not
  std::string time_warning;  // how the time that it is told differs from its limit, if it does
};

struct EngineSettings {
  std::string name;
  Protocol protocol = Protocol::kGtp;
  std::vector<std::string> words;  // the program and its arguments
  std::vector<std::pair<std::string, std::string>> options;
  TimeControl time;
  Introduction introduction;
};

struct Shard {
  int number = 1;  // from 1
  int count = 1;
};

// All that decides which games a match holds and how they are played. A folder keeps a copy.
struct Settings {
  std::vector<EngineSettings> engines;
  int games = 100;  // for each pairing
  bool gauntlet = false;
  int size = kMaxSide;
  std::uint64_t seed = 1;
  int opening_plies = 2;
  std::vector<Game> openings;  // if there are none, they are drawn at random
  Patience patience;
  bool adjudicate = false;
  bool restart = false;
  std::optional<Sprt> sprt;
  Shard shard;
  std::string event;
  std::filesystem::path directory;  // where the engines run; empty for where the runner does
};

// Reads "[PROTOCOL:]PROGRAM [ARGUMENTS]" and leaves the name empty. Throws InputError.
EngineSettings parse_engine_command(std::string_view command);

// Names each engine that has no name after its command, numbering those that would clash.
void name_engines(std::vector<EngineSettings>& engines);

// A version that differs from that of an earlier run of the match is added to it.
void note_introduction(EngineSettings& engine, const Introduction& told);

// As describe() has it, and by name if the engines differ.
std::string describe_time(std::span<const EngineSettings> engines);

// These throw InputError for settings that cannot be used.
void validate(const Sprt& sprt);
void validate(const EngineSettings& engine, const Settings& settings);
void validate(const Settings& settings);

}  // namespace amazons::match
