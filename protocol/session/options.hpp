#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "search/players.hpp"

namespace amazons {

enum class Protocol : std::uint8_t {
  kAuto,
  kGtp,
  kGtpSteps,
  kGtpKataGo,
  kUci,
  kUgi,
  kSau,
  kBotzone,
  kJson
};

enum class EvalKind : std::uint8_t { kNet, kClassic };

// Nearly 25 days. Times are bounded so that arithmetic on them cannot overflow.
inline constexpr int kMaxMilliseconds = 2'147'483'647;

// For a search with no cap and no clock.
inline constexpr std::chrono::seconds kDefaultMoveTime{1};

// Everything that a user can set. A cap of 0 is no cap.
struct Settings {
  Protocol protocol = Protocol::kAuto;
  PlayerKind player = PlayerKind::kAlphaBeta;
  EvalKind eval = EvalKind::kNet;
  std::string net_path;
  int move_milliseconds = 0;
  int depth = 0;
  std::uint64_t nodes = 0;
  int game_milliseconds = 0;
  int overhead_milliseconds = 10;
  int threads = PlayerSettings().threads;
  int hash_megabytes = PlayerSettings().hash_megabytes;
  std::uint64_t seed = 0;
  bool ponder = false;
  bool one_shot = false;
  Simd simd = Simd::kAuto;
  std::string log_path;
  int puzzle_milliseconds = 10'000;
  int puzzle_megabytes = 1024;
  std::vector<std::string> tuning;  // each is NAME=VALUE
  int skill = kMaxSkill;
  Score variety{};

  friend bool operator==(const Settings&, const Settings&) = default;
};

// One setting under the name that it has as a flag, in a settings file, in amazons-set and in UCI.
struct Option {
  enum class Type : std::uint8_t { kSwitch, kNumber, kChoice, kText };
  enum class Scope : std::uint8_t {
    kLive,    // may change at any time
    kPlayer,  // changing it needs a new player
    kStart,   // fixed once the program runs
  };

  std::string_view name;
  std::string_view value_name;
  std::string_view help;
  Scope scope = Scope::kLive;
  Type type = Type::kText;
  std::uint64_t lowest = 0;  // of a number
  std::uint64_t highest = 0;
  std::vector<std::string_view> choices{};
  std::function<std::string(const Settings&)> get{};
  std::function<void(Settings&, std::string_view)> set{};  // throws InputError
};

const std::vector<Option>& all_options();

// Ignores case. Throws InputError if there is none.
const Option& find_option(std::string_view name);

inline constexpr std::size_t kMaxSettingsMebibytes = 1;

// These apply NAME = VALUE lines of UTF-8, and throw InputError with the line at fault. The second
// takes the text of a file that the caller has decoded.
Settings with_settings_text(Settings settings, std::string_view text);
Settings with_settings_text(Settings settings, std::string_view text, const std::string& path);
Settings with_settings_file(Settings settings, const std::string& path);

// Loads the network file, if there is one. Throws InputError.
PlayerSettings player_settings(const Settings& settings);

// The caps on time, depth and nodes.
Limits search_caps(const Settings& settings);

inline bool has_cap(const Limits& limits) {
  return limits.max_time || limits.depth || limits.nodes;
}

}  // namespace amazons
