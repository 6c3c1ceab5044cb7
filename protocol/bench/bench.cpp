#include "protocol/bench/bench.hpp"

#include <array>
#include <ostream>

#include "engine/notation/fen.hpp"
#include "engine/notation/moves.hpp"

namespace amazons {
namespace {

constexpr std::array kBenchPositions{
    "3q2q3/10/10/q8q/10/10/Q8Q/10/10/3Q2Q3 w",
    "3q6/10/8q1/q2*2Q3/**Q2*4/10/9Q/5q4/2*1Q5/10 b",
    "10/4q1Q3/8q1/1*q****3/***Q1*2*1/10/9Q/4q4*/2*1Q5/10 w",
    "2q2*4/4qQ1q2/4*1*3/1*1*****2/****1*1Q*1/10/2*2*4/2Qq3*1*/2*4*2/5Q4 b",
    "2q2**2q/4qQ*3/4*1*1**/1*1******1/****1*2*1/4*2*2/2*2*3Q/2Q2q**1*/2*4*2/3*1Q4 w",
    "3q***2q/3*qQ*3/2*1*1*1**/1*1******1/*******1*1/**q1*Q1*2/1Q*2*4/2*1****1*/2**1Q1*2/3*6 b",
    "2q2q2/8/q6q/8/8/Q6Q/8/2Q2Q2 w",
    "3*4/2Q*4/q2*qQ2/1*5*/5**1/Q4q2/3q4/5Q2 b",
    "3*4/1Q1*1q2/q***1Q*1/1*2*2*/2*2**1/Q1q4*/2*1*q2/3Q*3 w",
    "*q1*4/**1*1qQ1/1***1**1/Q*1Q*2*/2*****1/*1q4*/*Q***q2/4*3 b",
};

}  // namespace

std::vector<Position> bench_positions() {
  std::vector<Position> positions;
  positions.reserve(kBenchPositions.size());
  for (const char* fen : kBenchPositions) positions.push_back(parse_fen(fen));
  return positions;
}

Limits bench_limits(const Settings& settings) {
  Limits limits = search_caps(settings);
  // Minimax would need days for alpha-beta's depth.
  if (!has_cap(limits)) limits.depth = settings.player == PlayerKind::kMinimax ? 1 : kBenchDepth;
  return limits;
}

BenchRun measure_bench(Session& session, std::span<const Position> positions, const Limits& limits,
                       const OnBenchPosition& on_position) {
  session.prepare();
  BenchRun run;
  for (const Position& position : positions) {
    session.forget_searches();
    const Report report = session.think(position, limits);
    run.nodes += report.nodes;
    run.elapsed += report.elapsed;
    if (on_position) on_position(position, report);
  }
  return run;
}

std::string describe_bench_position(const Position& position, const Report& report) {
  if (report.lines.empty()) return to_fen(position) + ": no move";
  const Line& best = report.lines.front();
  return to_fen(position) + ": " + to_string(best.moves.front()) + " score " +
         to_string(best.score) + " depth " + std::to_string(best.depth) + " nodes " +
         std::to_string(report.nodes);
}

void run_bench(Session& session, std::ostream& out) {
  const auto show = [&out](const Position& position, const Report& report) {
    out << describe_bench_position(position, report) << std::endl;
  };
  const BenchRun run =
      measure_bench(session, bench_positions(), bench_limits(session.settings()), show);
  out << run.nodes << " nodes " << run.speed() << " nps\n";
}

}  // namespace amazons
