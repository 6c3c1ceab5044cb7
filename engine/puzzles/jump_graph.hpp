#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/puzzles/grid.hpp"

// Checkers as a graph: a vertex is a square where the king can land, and an edge is a man. A chain
// of jumps is then a trail, a walk that uses no edge twice.
namespace amazons::puzzles {

constexpr int kDiagonals = 4;
constexpr int kNoVertex = -1;

using Neighbours = std::array<int, kDiagonals>;  // a vertex or kNoVertex, by diagonal

struct JumpGraph {
  std::vector<Cell> cells;  // every trail starts at vertex 0
  std::vector<Neighbours> neighbours;

  int size() const { return static_cast<int>(cells.size()); }
};

// Some edges of a graph: for each vertex, a bit for each diagonal.
using EdgeSet = std::vector<std::uint8_t>;

constexpr bool has_edge(std::uint8_t edges, int diagonal) { return (edges >> diagonal & 1) != 0; }

// Adds or removes the edge at both of its ends.
void toggle_edge(const JumpGraph& graph, EdgeSet& edges, int vertex, int diagonal);

// Only what the king can reach, so the side of the board costs nothing.
JumpGraph reachable_jumps(int side, Cell king, std::span<const Cell> men);

// The vertices after vertex 0 on a trail over all the edges connected to it. Such a trail must
// exist.
std::vector<int> euler_trail(const JumpGraph& graph, EdgeSet edges);

// The parts that remain when every bridge is cut. A trail never comes back over a bridge, so it
// enters a part at one known vertex, and may leave for a part with a lower number.
class BridgeTree {
 public:
  explicit BridgeTree(const JumpGraph& graph);

  int part_count() const { return static_cast<int>(starts_.size()) - 1; }
  int part_of(int vertex) const { return part_of_[vertex]; }

  // The entry comes first.
  std::span<const int> members(int part) const {
    return std::span(members_).subspan(starts_[part], starts_[part + 1] - starts_[part]);
  }

  // The part on its own, with its vertices numbered as in members().
  JumpGraph extract(const JumpGraph& graph, int part) const;

 private:
  void add_part(std::span<const int> vertices);

  std::vector<int> members_;
  std::vector<int> starts_{0};
  std::vector<int> part_of_;
  std::vector<int> index_in_part_;
};

}  // namespace amazons::puzzles
