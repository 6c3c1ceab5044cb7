#include "engine/puzzles/trail_order.hpp"

#include <algorithm>
#include <bitset>
#include <cmath>
#include <numeric>
#include <unordered_set>
#include <utility>

namespace amazons::puzzles {
namespace {

constexpr int kMostTailoredVertices = 2048;

// Capped far beyond what can be searched, so that sums stay finite.
double frontier_cost(std::size_t size) {
  return std::ldexp(1.0, static_cast<int>(std::min<std::size_t>(size, 500)));
}

double order_cost(const JumpGraph& graph, const std::vector<int>& vertices) {
  std::vector<bool> reached(graph.size());
  std::size_t frontier = 0;
  const auto reach = [&](int vertex) {
    if (vertex == kNoVertex || reached[vertex]) return;
    reached[vertex] = true;
    ++frontier;
  };
  double cost = 0;
  for (const int vertex : vertices) {
    reach(vertex);
    for (const int next : graph.neighbours[vertex]) reach(next);
    cost += frontier_cost(--frontier);
  }
  return cost;
}

// The first vertices of an order.
struct OrderPrefix {
  std::bitset<kMostTailoredVertices> reached;  // settled or on the frontier
  std::vector<int> frontier;
  std::uint64_t key = 0;  // of the set of settled vertices
  double cost = 0;
};

struct OrderExtension {
  int prefix;
  int vertex;
  double cost;
};

std::uint64_t vertex_key(int vertex) {
  const std::uint64_t spread = (vertex + std::uint64_t{1}) * 0x9e3779b97f4a7c15;
  return (spread ^ spread >> 29) * spread;
}

// Every way to settle one more vertex, the cheapest first.
std::vector<OrderExtension> extensions_of(const JumpGraph& graph,
                                          const std::vector<OrderPrefix>& prefixes) {
  std::vector<OrderExtension> extensions;
  for (int index = 0; index < std::ssize(prefixes); ++index) {
    const OrderPrefix& prefix = prefixes[index];
    for (const int vertex : prefix.frontier) {
      const auto is_new = [&](int next) { return next != kNoVertex && !prefix.reached[next]; };
      const std::size_t size =
          prefix.frontier.size() - 1 + std::ranges::count_if(graph.neighbours[vertex], is_new);
      extensions.push_back({index, vertex, prefix.cost + frontier_cost(size)});
    }
  }
  std::ranges::stable_sort(extensions, {}, &OrderExtension::cost);
  return extensions;
}

OrderPrefix extended(const JumpGraph& graph, OrderPrefix prefix, const OrderExtension& extension) {
  std::erase(prefix.frontier, extension.vertex);
  for (const int next : graph.neighbours[extension.vertex]) {
    if (next == kNoVertex || prefix.reached[next]) continue;
    prefix.reached[next] = true;
    prefix.frontier.push_back(next);
  }
  prefix.key ^= vertex_key(extension.vertex);
  prefix.cost = extension.cost;
  return prefix;
}

}  // namespace

VertexOrder sweep_order(const JumpGraph& graph) {
  VertexOrder best;
  std::vector<int> vertices(graph.size());
  std::iota(vertices.begin(), vertices.end(), 0);
  for (const Cell axis : {Cell{1, 0}, Cell{0, 1}, Cell{1, 1}, Cell{1, -1}}) {
    std::ranges::sort(vertices, {}, [&](int vertex) {
      const Cell cell = graph.cells[vertex];
      return std::pair(axis.x * cell.x + axis.y * cell.y, axis.x * cell.y - axis.y * cell.x);
    });
    const double cost = order_cost(graph, vertices);
    if (cost < best.cost) best = {vertices, cost};
  }
  return best;
}

VertexOrder tailored_order(const JumpGraph& graph, std::size_t beam, const Allowance& allowance) {
  const std::size_t size = graph.size();
  const std::size_t bytes =
      beam * size * sizeof(OrderExtension) + 8 * std::max(beam, size) * sizeof(OrderPrefix);
  if (size > kMostTailoredVertices || bytes > allowance.bytes) return {};

  std::vector<OrderPrefix> prefixes(size);
  for (int vertex = 0; vertex < graph.size(); ++vertex) {
    prefixes[vertex].reached[vertex] = true;
    prefixes[vertex].frontier = {vertex};
  }
  std::vector<std::vector<OrderExtension>> history(size);
  for (std::vector<OrderExtension>& chosen : history) {
    if (allowance.should_stop()) return {};
    std::vector<OrderPrefix> longer;
    std::unordered_set<std::uint64_t> seen;
    for (const OrderExtension& extension : extensions_of(graph, prefixes)) {
      const OrderPrefix& prefix = prefixes[extension.prefix];
      if (!seen.insert(prefix.key ^ vertex_key(extension.vertex)).second) continue;
      longer.push_back(extended(graph, prefix, extension));
      chosen.push_back(extension);
      if (longer.size() == beam) break;
    }
    prefixes = std::move(longer);
  }

  VertexOrder order{std::vector<int>(size), prefixes[0].cost};
  int index = 0;
  for (std::size_t step = size; step-- > 0; index = history[step][index].prefix) {
    order.vertices[step] = history[step][index].vertex;
  }
  return order;
}

}  // namespace amazons::puzzles
