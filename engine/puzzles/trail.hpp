#pragma once

#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "engine/puzzles/allowance.hpp"
#include "engine/puzzles/jump_graph.hpp"

// The best trail within one bridgeless part. By Euler's theorem a set of edges is a trail exactly
// when it is connected and only its two ends have odd degree, so both methods choose sets of edges.
namespace amazons::puzzles {

constexpr int kUnbounded = std::numeric_limits<int>::max();

// A trail is worth its length plus the bonus of the vertex where it ends.
struct TrailProblem {
  JumpGraph graph;
  std::vector<int> bonus;
};

struct Trail {
  EdgeSet edges;
  int length = 0;
  int end = 0;
};

struct TrailFindings {
  std::optional<Trail> trail;
  int upper_bound = kUnbounded;  // on the worth of any trail
  bool wider_may_help = false;
};

// Drops paths between odd vertices and keeps what the start still reaches. It is quick at any size,
// and often a proof where odd vertices are few, as on a full board.
TrailFindings pair_odd_vertices(const TrailProblem& problem, const Allowance& allowance);

// Looks for a trail worth more than `to_beat`, deciding on the edges of each vertex in `order` and
// keeping at most `beam` partial choices. It is exact once the beam drops none that could win.
TrailFindings search_trail(const TrailProblem& problem, std::span<const int> order, int to_beat,
                           std::size_t beam, const Allowance& allowance);

}  // namespace amazons::puzzles
