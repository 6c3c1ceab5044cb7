#pragma once

#include <limits>
#include <vector>

#include "engine/puzzles/allowance.hpp"
#include "engine/puzzles/jump_graph.hpp"

// The order in which the search settles the vertices. Its frontier is the unsettled neighbours of
// the settled vertices, and the search is exponential in the size of that.
namespace amazons::puzzles {

struct VertexOrder {
  std::vector<int> vertices;
  double cost = std::numeric_limits<double>::infinity();  // the search's work, roughly
};

// The cheapest of the sweeps along rows, columns and diagonals.
VertexOrder sweep_order(const JumpGraph& graph);

// An order that follows the graph's own shape, such as room by room, by a beam search. It is empty,
// at infinite cost, if the graph is too large or the allowance runs out.
VertexOrder tailored_order(const JumpGraph& graph, std::size_t beam, const Allowance& allowance);

}  // namespace amazons::puzzles
