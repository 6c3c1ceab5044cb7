#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/position.hpp"
#include "tools/match/stats/elo.hpp"

// What a loop's folder remembers in loop.json. docs/formats.md describes it.
namespace amazons::train {

// They stay the same for the life of a folder.
struct LoopSettings {
  std::uint64_t size = kMaxSide;
  std::uint64_t seed = 0;
  std::uint64_t nodes = 4000;
  std::uint64_t games = 4000;     // that a round plays before its fit begins
  std::uint64_t window = 50'000;  // a fit sees so many of the newest games
  std::uint64_t pairs = 200;      // in each match
  std::uint64_t epochs = 4;
  double rate = 0.0015;

  // A fit has one thread, so more of them are best spent on better labels and longer matches.
  // A machine with more cores has more memory too.
  static LoopSettings for_threads(int threads);

  int side() const { return static_cast<int>(size); }
};

// A whole number among the settings. Its flag and its key in the file have the same name.
struct LoopField {
  std::string_view name;
  std::uint64_t LoopSettings::*value;
  std::uint64_t lowest;
  std::uint64_t highest;
};

// A million games always fit in one file.
inline constexpr std::array<LoopField, 7> kLoopFields{{
    {"size", &LoopSettings::size, kMinStartSide, kMaxSide},
    {"seed", &LoopSettings::seed, 0, UINT64_MAX},
    {"nodes", &LoopSettings::nodes, 1, 1'000'000'000},
    {"games", &LoopSettings::games, 2, 1'000'000},
    {"window", &LoopSettings::window, 2, 1'000'000},
    {"pairs", &LoopSettings::pairs, 1, 1'000'000},
    {"epochs", &LoopSettings::epochs, 1, 10'000},
}};

struct Round {
  std::uint64_t games = 0;    // that its network was fitted to
  match::Pentanomial gate{};  // against the best network before it

  // Against the starting network, if it was promoted. The gate's own result would flatter it.
  std::optional<match::Pentanomial> rating;

  double hours = 0;  // of processor time, from the start of the loop to the end of this round
};

struct LoopState {
  LoopSettings settings;
  bool starts_classic = false;  // and so has no starting network
  std::vector<Round> rounds{};  // the finished ones, of which the first is round 1

  int current_round() const { return static_cast<int>(rounds.size()) + 1; }

  // The last that was promoted, or 0 for the start.
  int best_round() const;

  // Whose weights the next fit starts from: the best, or the last until one beats the classic
  // terms.
  int parent_round() const;
};

std::string format_loop_state(const LoopState& state);

// Throws InputError.
LoopState parse_loop_state(std::string_view text);

// The first of `old` that `wanted` changes, as a flag with its value.
std::optional<std::string> changed_setting(const LoopSettings& old, const LoopSettings& wanted);

}  // namespace amazons::train
