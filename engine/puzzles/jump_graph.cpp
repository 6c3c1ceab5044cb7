#include "engine/puzzles/jump_graph.hpp"

#include <algorithm>
#include <bit>
#include <unordered_map>

namespace amazons::puzzles {
namespace {

// Opposite diagonals mirror each other in this list.
constexpr std::array<Cell, kDiagonals> kDiagonalSteps = {{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};

constexpr std::uint64_t cell_key(Cell cell) {
  return static_cast<std::uint64_t>(cell.x) * (kMaxSide + 7) + cell.y;
}

}  // namespace

void toggle_edge(const JumpGraph& graph, EdgeSet& edges, int vertex, int diagonal) {
  edges[vertex] ^= 1 << diagonal;
  edges[graph.neighbours[vertex][diagonal]] ^= 1 << (kDiagonals - 1 - diagonal);
}

JumpGraph reachable_jumps(int side, Cell king, std::span<const Cell> men) {
  std::vector<std::uint64_t> keys(men.size());
  std::ranges::transform(men, keys.begin(), cell_key);
  std::ranges::sort(keys);
  const auto has_man = [&](Cell cell) { return std::ranges::binary_search(keys, cell_key(cell)); };

  JumpGraph graph{{king}, {}};
  std::unordered_map<std::uint64_t, int> vertex_at{{cell_key(king), 0}};
  for (int vertex = 0; vertex < graph.size(); ++vertex) {
    const Cell from = graph.cells[vertex];
    Neighbours& neighbours = graph.neighbours.emplace_back();
    neighbours.fill(kNoVertex);
    for (int diagonal = 0; diagonal < kDiagonals; ++diagonal) {
      const Cell step = kDiagonalSteps[diagonal];
      const Cell over{from.x + step.x, from.y + step.y};
      const Cell to{over.x + step.x, over.y + step.y};
      // A man on a landing square has the wrong parity ever to be jumped, so it blocks for good.
      if (!on_board(to, side) || !has_man(over) || has_man(to)) continue;
      const auto [entry, is_new] = vertex_at.try_emplace(cell_key(to), graph.size());
      if (is_new) graph.cells.push_back(to);
      neighbours[diagonal] = entry->second;
    }
  }
  return graph;
}

// Hierholzer's algorithm, which yields the trail backwards.
std::vector<int> euler_trail(const JumpGraph& graph, EdgeSet edges) {
  std::vector<int> trail;
  for (std::vector<int> path{0}; !path.empty();) {
    const int vertex = path.back();
    if (edges[vertex] == 0) {
      trail.push_back(vertex);
      path.pop_back();
    } else {
      const int diagonal = std::countr_zero(edges[vertex]);
      toggle_edge(graph, edges, vertex, diagonal);
      path.push_back(graph.neighbours[vertex][diagonal]);
    }
  }
  trail.pop_back();
  std::ranges::reverse(trail);
  return trail;
}

// Tarjan's depth-first search, on a stack of its own because a path may hold a million vertices.
BridgeTree::BridgeTree(const JumpGraph& graph)
    : part_of_(graph.size()), index_in_part_(graph.size()) {
  struct Visit {
    int vertex;
    int parent;
    int highest;  // the earliest place in `open` that this subtree has an edge to
    int diagonal = 0;
  };
  std::vector<int> open{0};  // visited, and in no part yet
  std::vector<int> place(graph.size(), -1);
  place[0] = 0;
  for (std::vector<Visit> path{{0, kNoVertex, 0}}; !path.empty();) {
    Visit& visit = path.back();
    if (visit.diagonal == kDiagonals) {
      const Visit done = visit;
      path.pop_back();
      if (done.highest == place[done.vertex]) {
        add_part(std::span(open).subspan(done.highest));
        open.resize(done.highest);
      } else {
        path.back().highest = std::min(path.back().highest, done.highest);
      }
      continue;
    }
    const int next = graph.neighbours[visit.vertex][visit.diagonal++];
    if (next == kNoVertex || next == visit.parent) continue;
    if (place[next] >= 0) {
      visit.highest = std::min(visit.highest, place[next]);
    } else {
      place[next] = static_cast<int>(open.size());
      open.push_back(next);
      path.push_back({next, visit.vertex, place[next]});
    }
  }
}

void BridgeTree::add_part(std::span<const int> vertices) {
  int index = 0;
  for (const int vertex : vertices) {
    members_.push_back(vertex);
    part_of_[vertex] = part_count();
    index_in_part_[vertex] = index++;
  }
  starts_.push_back(static_cast<int>(members_.size()));
}

JumpGraph BridgeTree::extract(const JumpGraph& graph, int part) const {
  JumpGraph alone;
  for (const int vertex : members(part)) {
    alone.cells.push_back(graph.cells[vertex]);
    for (int& next : alone.neighbours.emplace_back(graph.neighbours[vertex])) {
      next = next != kNoVertex && part_of_[next] == part ? index_in_part_[next] : kNoVertex;
    }
  }
  return alone;
}

}  // namespace amazons::puzzles
