#include "engine/puzzles/checkers.hpp"

#include <algorithm>
#include <utility>

#include "engine/puzzles/jump_graph.hpp"
#include "engine/puzzles/puzzle_error.hpp"
#include "engine/puzzles/trail.hpp"
#include "engine/puzzles/trail_order.hpp"

namespace amazons::puzzles {
namespace {

// Each round widens the search's beam; the early ones also look for a better order of vertices.
constexpr std::size_t kFirstTrailBeam = 64;
constexpr std::size_t kLastTrailBeam = std::size_t{1} << 26;
constexpr std::size_t kTrailBeamGrowth = 4;
constexpr std::size_t kTrailBeamPerOrderBeam = 16;
constexpr std::size_t kLastOrderBeam = 1024;
constexpr double kTrailBeamCost = 32;  // of one partial trail, in the units of VertexOrder::cost

// What is known of the best chain from the entry of a part, over its bridges too.
struct PartProgress {
  int lower = 0;
  int upper = kUnbounded;
  int length = 0;           // of the best chain, within the part
  int end = 0;              // where it stops or leaves the part
  std::int64_t doubt = -1;  // the gaps between the bounds beyond its bridges, when last worked on
  bool worth_searching = true;
  VertexOrder order;
};

// The best ways on from a vertex over a bridge.
struct BridgeExit {
  int lower = 0;
  int upper = 0;
  std::optional<int> diagonal;  // the way to `lower`
};

// Solves the parts from the leaves up, in rounds, so that a hard part cannot starve the others.
class ChainSolver {
 public:
  ChainSolver(JumpGraph graph, const Allowance& allowance)
      : graph_(std::move(graph)),
        tree_(graph_),
        allowance_(allowance),
        parts_(tree_.part_count()),
        taken_(graph_.size()) {
    for (int part = 0; part < tree_.part_count(); ++part) parts_[part].end = tree_.members(part)[0];
  }

  CaptureChain solve() {
    run_round(0);
    for (std::size_t beam = kFirstTrailBeam; beam <= kLastTrailBeam; beam *= kTrailBeamGrowth) {
      if (parts_.back().lower == parts_.back().upper || allowance_.should_stop()) break;
      run_round(beam);
    }
    return best_chain();
  }

 private:
  BridgeExit exit_from(int vertex) const {
    BridgeExit best;
    for (int diagonal = 0; diagonal < kDiagonals; ++diagonal) {
      const int next = graph_.neighbours[vertex][diagonal];
      if (next == kNoVertex || tree_.part_of(next) >= tree_.part_of(vertex)) continue;
      const PartProgress& beyond = parts_[tree_.part_of(next)];
      best.upper = std::max(best.upper, 1 + beyond.upper);
      if (1 + beyond.lower > best.lower) best = {1 + beyond.lower, best.upper, diagonal};
    }
    return best;
  }

  // With a beam of 0 there is no search, only pairing.
  void run_round(std::size_t beam) {
    for (int part = 0; part < tree_.part_count(); ++part) {
      PartProgress& progress = parts_[part];
      const BridgeExit onward = exit_from(progress.end);
      progress.lower = progress.length + onward.lower;
      if (tree_.members(part).size() == 1)
        progress.upper = onward.upper;
      else if (progress.lower < progress.upper)
        improve(part, beam);
    }
  }

  void improve(int part, std::size_t beam) {
    PartProgress& progress = parts_[part];
    // Hopeful bonuses keep the upper bound true while parts beyond the bridges are unproved.
    TrailProblem problem{tree_.extract(graph_, part), {}};
    std::int64_t doubt = 0;
    for (const int vertex : tree_.members(part)) {
      const BridgeExit onward = exit_from(vertex);
      problem.bonus.push_back(onward.upper);
      doubt += onward.upper - onward.lower;
    }
    if (std::exchange(progress.doubt, doubt) != doubt) {
      absorb(part, pair_odd_vertices(problem, allowance_));
      progress.worth_searching = true;
    }
    if (beam == 0 || progress.lower == progress.upper || allowance_.should_stop()) return;

    improve_order(progress, problem.graph, beam / kTrailBeamPerOrderBeam);
    // The search rebuilds its tables each time, so it waits for a beam that costs about as much.
    const double beam_cost = kTrailBeamCost * static_cast<double>(beam) * problem.graph.size();
    if (!progress.worth_searching || beam_cost < progress.order.cost) return;
    const int to_beat = progress.length + exit_from(progress.end).upper;
    const TrailFindings findings =
        search_trail(problem, progress.order.vertices, to_beat, beam, allowance_);
    progress.worth_searching = findings.wider_may_help;
    absorb(part, findings);
  }

  void improve_order(PartProgress& progress, const JumpGraph& graph, std::size_t beam) const {
    if (progress.order.vertices.empty()) progress.order = sweep_order(graph);
    if (beam > kLastOrderBeam) return;
    VertexOrder order = tailored_order(graph, beam, allowance_);
    if (order.cost >= progress.order.cost) return;
    progress.order = std::move(order);
    progress.worth_searching = true;
  }

  void absorb(int part, const TrailFindings& findings) {
    PartProgress& progress = parts_[part];
    progress.upper = std::min(progress.upper, findings.upper_bound);
    if (!findings.trail) return;
    const Trail& trail = *findings.trail;
    const std::span<const int> members = tree_.members(part);
    const int worth = trail.length + exit_from(members[trail.end]).lower;
    if (worth <= progress.lower) return;
    progress.lower = worth;
    progress.length = trail.length;
    progress.end = members[trail.end];
    for (std::size_t i = 0; i < members.size(); ++i) taken_[members[i]] = trail.edges[i];
  }

  CaptureChain best_chain() const {
    EdgeSet edges = taken_;
    for (int end = parts_.back().end; const auto diagonal = exit_from(end).diagonal;) {
      toggle_edge(graph_, edges, end, *diagonal);
      end = parts_[tree_.part_of(graph_.neighbours[end][*diagonal])].end;
    }
    CaptureChain chain{{}, parts_.back().upper};
    for (const int vertex : euler_trail(graph_, std::move(edges))) {
      chain.landings.push_back(graph_.cells[vertex]);
    }
    return chain;
  }

  JumpGraph graph_;
  BridgeTree tree_;
  const Allowance& allowance_;
  std::vector<PartProgress> parts_;  // the king's is the last
  EdgeSet taken_;                    // the best trail within every part
};

}  // namespace

CaptureChain longest_capture(int side, Cell king, std::span<const Cell> men,
                             const Allowance& allowance) {
  check_side(side);
  check_piece_count(men.size());
  check_on_board({&king, 1}, side, "king");
  check_on_board(men, side, "man");
  if (std::ranges::find(men, king) != men.end()) {
    throw PuzzleError("man " + to_string(king) + " cannot stand on the king's square");
  }
  return ChainSolver(reachable_jumps(side, king, men), allowance).solve();
}

}  // namespace amazons::puzzles
