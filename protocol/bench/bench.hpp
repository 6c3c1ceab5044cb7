#pragma once

#include <cstdint>
#include <functional>
#include <iosfwd>
#include <span>
#include <string>
#include <vector>

#include "protocol/session/session.hpp"

// The search benchmark. It needs only the standard library, and starts no thread.
namespace amazons {

// Unless a cap is set.
inline constexpr int kBenchDepth = 10;

struct BenchRun {
  std::uint64_t nodes = 0;
  Duration elapsed{};  // in the searches alone

  std::uint64_t speed() const { return nodes_per_second(nodes, elapsed); }
};

using OnBenchPosition = std::function<void(const Position&, const Report&)>;

// From the engine's own games, from the first move to the ending.
std::vector<Position> bench_positions();

// The session's caps, or else the standard depth.
Limits bench_limits(const Settings& settings);

// Searches each position as a new game would. The session's own game is left as it is.
BenchRun measure_bench(Session& session, std::span<const Position> positions, const Limits& limits,
                       const OnBenchPosition& on_position = {});

// A line of run_bench(), without its newline.
std::string describe_bench_position(const Position& position, const Report& report);

// Searches the fixed positions, a line for each, and ends with "N nodes M nps".
void run_bench(Session& session, std::ostream& out);

}  // namespace amazons
