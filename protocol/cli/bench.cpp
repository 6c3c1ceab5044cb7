#include "protocol/cli/bench.hpp"

#include <array>
#include <ostream>

#include "engine/notation/fen.hpp"
#include "engine/notation/moves.hpp"

namespace amazons {
namespace {

// From the engine's own games, from the first move to the ending.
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

void run_bench(Session& session, std::ostream& out) {
  Limits limits = search_caps(session.settings());
  if (!has_cap(limits)) {
    // Minimax would need days for alpha-beta's depth.
    limits.depth = session.settings().player == PlayerKind::kMinimax ? 1 : kBenchDepth;
  }
  std::uint64_t nodes = 0;
  Duration elapsed{};
  for (const std::string_view fen : kBenchPositions) {
    session.new_game(parse_fen(fen));
    const Report report = session.think(session.position(), limits);
    nodes += report.nodes;
    elapsed += report.elapsed;
    const Line& best = report.lines.front();
    out << fen << ": " << to_string(best.moves.front()) << " score " << to_string(best.score)
        << " depth " << best.depth << " nodes " << report.nodes << std::endl;
  }
  out << nodes << " nodes " << nodes_per_second(nodes, elapsed) << " nps\n";
}

}  // namespace amazons
