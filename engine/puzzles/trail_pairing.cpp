#include <algorithm>
#include <bit>

#include "engine/puzzles/trail.hpp"

namespace amazons::puzzles {
namespace {

// The exact pairing takes time exponential in the number of odd vertices.
constexpr std::size_t kMostPairedExactly = 11;

// Breadth-first search that costs only as much as it visits.
class PathFinder {
 public:
  explicit PathFinder(const JumpGraph& graph) : graph_(graph), distance_(graph.size(), -1) {}

  // The nearest wanted vertex. If there is none, every distance is known afterwards.
  template <typename Wanted>
  int spread(int source, Wanted wanted) {
    for (const int vertex : queue_) distance_[vertex] = -1;
    queue_.assign(1, source);
    distance_[source] = 0;
    for (std::size_t head = 0; head < queue_.size(); ++head) {
      const int vertex = queue_[head];
      if (wanted(vertex)) return vertex;
      for (const int next : graph_.neighbours[vertex]) {
        if (next == kNoVertex || distance_[next] >= 0) continue;
        distance_[next] = distance_[vertex] + 1;
        queue_.push_back(next);
      }
    }
    return kNoVertex;
  }

  void spread_everywhere(int source) {
    spread(source, [](int) { return false; });
  }

  int distance(int vertex) const { return distance_[vertex]; }

  // The vertex with the highest bonus plus `weight` times its distance.
  int best_end(std::span<const int> bonus, int weight) const {
    return std::ranges::max(queue_, {}, [&](int v) { return bonus[v] + weight * distance_[v]; });
  }

  void toggle_path_to(int vertex, EdgeSet& edges) const {
    while (distance_[vertex] > 0) {
      const Neighbours& neighbours = graph_.neighbours[vertex];
      const auto back = std::ranges::find_if(neighbours, [&](int next) {
        return next != kNoVertex && distance_[next] == distance_[vertex] - 1;
      });
      toggle_edge(graph_, edges, vertex, static_cast<int>(back - neighbours.begin()));
      vertex = *back;
    }
  }

 private:
  const JumpGraph& graph_;
  std::vector<int> distance_;
  std::vector<int> queue_;
};

struct Pairing {
  int cost = 0;
  int partner = 0;  // of the lowest member of the set
};

// The cheapest pairing of each even set of items. costs[i][j] is needed for i < j.
std::vector<Pairing> cheapest_pairings(const std::vector<std::vector<int>>& costs) {
  std::vector<Pairing> best(std::size_t{2} << costs.size());
  for (unsigned set = 1; set < best.size(); ++set) {
    if (std::popcount(set) % 2 != 0) continue;
    const unsigned others = set & (set - 1);
    best[set].cost = kUnbounded;
    for (unsigned rest = others; rest != 0; rest &= rest - 1) {
      const int partner = std::countr_zero(rest);
      const int cost = costs[std::countr_zero(set)][partner] + best[others ^ 1U << partner].cost;
      if (cost < best[set].cost) best[set] = {cost, partner};
    }
  }
  return best;
}

// Starts from all edges. "Odd" means of the wrong parity for a trail that leaves the start and
// never ends, so the count is odd, and one odd vertex is paired with the end.
class OddVertexPairer {
 public:
  explicit OddVertexPairer(const TrailProblem& problem)
      : graph_(problem.graph), bonus_(problem.bonus), paths_(graph_), kept_(graph_.size()) {
    for (int vertex = 0; vertex < graph_.size(); ++vertex) {
      for (int diagonal = 0; diagonal < kDiagonals; ++diagonal) {
        if (graph_.neighbours[vertex][diagonal] == kNoVertex) continue;
        kept_[vertex] |= 1 << diagonal;
        if (graph_.neighbours[vertex][diagonal] > vertex) ++edge_count_;
      }
      if ((std::popcount(kept_[vertex]) % 2 != 0) != (vertex == 0)) odd_.push_back(vertex);
    }
  }

  TrailFindings run(const Allowance& allowance) {
    if (odd_.size() <= kMostPairedExactly) {
      const int upper_bound = edge_count_ - pair_exactly();
      return {reachable_trail(), upper_bound};
    }
    // Dropping an edge mends at most two odd vertices.
    const int upper_bound =
        edge_count_ - static_cast<int>(odd_.size() / 2) + std::ranges::max(bonus_);
    if (!pair_greedily(allowance)) return {std::nullopt, upper_bound};
    return {reachable_trail(), upper_bound};
  }

 private:
  // Returns the number of edges dropped less the bonus, which no trail can undercut.
  int pair_exactly() {
    std::vector<std::vector<int>> costs;  // with the end as an extra, last item
    std::vector<int> ends;
    for (const int source : odd_) {
      paths_.spread_everywhere(source);
      std::vector<int>& row = costs.emplace_back();
      for (const int target : odd_) row.push_back(paths_.distance(target));
      ends.push_back(paths_.best_end(bonus_, -1));
      row.push_back(paths_.distance(ends.back()) - bonus_[ends.back()]);
    }
    const std::vector<Pairing> best = cheapest_pairings(costs);
    for (std::size_t set = best.size() - 1; set != 0;) {
      const int first = std::countr_zero(set);
      const std::size_t second = best[set].partner;
      if (second == odd_.size()) end_ = ends[first];
      const int target = second == odd_.size() ? end_ : odd_[second];
      paths_.spread(odd_[first], [&](int vertex) { return vertex == target; });
      paths_.toggle_path_to(target, kept_);
      set ^= std::size_t{1} << first | std::size_t{1} << second;
    }
    return best.back().cost;
  }

  // Returns false if it was stopped.
  bool pair_greedily(const Allowance& allowance) {
    // A distant end keeps the start from being cut off in a small loop.
    paths_.spread_everywhere(0);
    end_ = paths_.best_end(bonus_, 1);
    std::vector<bool> unpaired(graph_.size());
    for (const int vertex : odd_) unpaired[vertex] = true;
    unpaired[end_].flip();
    for (int source = 0; source < graph_.size(); ++source) {
      if (!unpaired[source]) continue;
      if (allowance.should_stop()) return false;
      unpaired[source] = false;
      const int target =
          paths_.spread(source, [&](int vertex) -> bool { return unpaired[vertex]; });
      unpaired[target] = false;
      paths_.toggle_path_to(target, kept_);
    }
    return true;
  }

  Trail reachable_trail() const {
    Trail trail{EdgeSet(graph_.size()), 0, end_};
    trail.edges[0] = kept_[0];
    for (const int vertex : euler_trail(graph_, kept_)) {
      trail.edges[vertex] = kept_[vertex];
      ++trail.length;
    }
    return trail;
  }

  const JumpGraph& graph_;
  std::span<const int> bonus_;
  PathFinder paths_;
  EdgeSet kept_;
  std::vector<int> odd_;
  int edge_count_ = 0;
  int end_ = 0;
};

}  // namespace

TrailFindings pair_odd_vertices(const TrailProblem& problem, const Allowance& allowance) {
  return OddVertexPairer(problem).run(allowance);
}

}  // namespace amazons::puzzles
