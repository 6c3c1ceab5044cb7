#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <utility>

#include "engine/puzzles/trail.hpp"
#include "engine/puzzles/trail_steps.hpp"

namespace amazons::puzzles {
namespace {

// For each slot, the connected group of chosen edges that touches it, or 0. Groups are numbered in
// order of appearance, so that equal frontiers compare equal.
using SlotGroups = std::array<std::uint8_t, kMostSlots>;

// How a partial trail came from one of the step before.
struct TrailLink {
  std::uint32_t parent : 28;
  std::uint32_t diagonals : 4;
};

// The edges chosen so far, reduced to what matters for the rest.
struct PartialTrail {
  SlotGroups groups{};
  Parities parities = 0;
  int worth = 0;
  int bound = 0;  // on the worth of any completion
  int group_count = 0;
  TrailLink link{};
};

std::size_t frontier_hash(const PartialTrail& partial) {
  std::array<std::uint64_t, sizeof(SlotGroups) / 8> words{};
  std::memcpy(words.data(), partial.groups.data(), sizeof(words));
  std::uint64_t hash = partial.parities;
  for (const std::uint64_t word : words) {
    hash = (hash ^ word) * 0x9e3779b97f4a7c15;
    hash ^= hash >> 32;
  }
  return (hash * 0x9e3779b97f4a7c15) >> 32;
}

enum class GroupFate { kUntouched, kOpen, kClosed };

// Merges the groups that the chosen edges join, and takes the settled vertex off the frontier.
GroupFate join_groups(PartialTrail& partial, Parities own_bit, Parities far_ends) {
  constexpr std::uint8_t kFreshGroup = kMostSlots + 1;
  SlotGroups& groups = partial.groups;
  const auto slot_of = [](Parities bits) { return std::countr_zero(bits) - 1; };
  const std::uint8_t own = own_bit == 0 ? 0 : std::exchange(groups[slot_of(own_bit)], 0);
  if (own == 0 && far_ends == 0) return GroupFate::kUntouched;

  std::uint32_t merged = 1U << kFreshGroup | 1U << own;
  for (; far_ends != 0; far_ends &= far_ends - 1) {
    merged |= 1U << std::exchange(groups[slot_of(far_ends)], kFreshGroup);
  }
  std::array<std::uint8_t, kFreshGroup + 1> renamed{};
  std::uint8_t count = 0;
  for (std::uint8_t& group : groups) {
    if (group == 0) continue;
    std::uint8_t& name = renamed[(merged >> group & 1) != 0 ? kFreshGroup : group];
    if (name == 0) name = ++count;
    group = name;
  }
  partial.group_count = count;
  return renamed[kFreshGroup] == 0 ? GroupFate::kClosed : GroupFate::kOpen;
}

// The partial trails after one step: only the best for each frontier.
class TrailLayer {
 public:
  static std::size_t bytes_for(std::size_t most) {
    return most * (sizeof(PartialTrail) + 4 * sizeof(std::uint32_t));
  }

  explicit TrailLayer(std::size_t most) : places_(std::bit_ceil(2 * most), kVacant) {
    partials_.reserve(most);
  }

  void add(const PartialTrail& partial) {
    for (std::size_t probe = frontier_hash(partial);; ++probe) {
      std::uint32_t& place = places_[probe & (places_.size() - 1)];
      if (place == kVacant) {
        place = static_cast<std::uint32_t>(partials_.size());
        partials_.push_back(partial);
        return;
      }
      PartialTrail& rival = partials_[place];
      if (rival.parities != partial.parities || rival.groups != partial.groups) continue;
      if (partial.worth > rival.worth) rival = partial;
      return;
    }
  }

  std::vector<PartialTrail> release() { return std::move(partials_); }

 private:
  static constexpr std::uint32_t kVacant = ~std::uint32_t{0};

  std::vector<std::uint32_t> places_;
  std::vector<PartialTrail> partials_;
};

class TrailSearch {
 public:
  TrailSearch(const JumpGraph& graph, const TrailPlan& plan, int to_beat,
              const Allowance& allowance)
      : graph_(graph), plan_(plan), allowance_(allowance), bytes_(plan.bytes), best_(to_beat) {}

  TrailFindings run(std::size_t beam) {
    for (std::size_t step = 0; step < plan_.steps.size() && !partials_.empty(); ++step) {
      if (!advance(step)) return {best_trail(), plan_.prospects[0][0]};
      narrow(beam);
      std::vector<TrailLink>& links = history_.emplace_back(partials_.size());
      std::ranges::transform(partials_, links.begin(), &PartialTrail::link);
      bytes_ += links.size() * sizeof(TrailLink);
    }
    return {best_trail(), std::max(best_, best_dropped_), best_dropped_ > best_};
  }

 private:
  // Returns false if the allowance ran out.
  bool advance(std::size_t step) {
    const std::size_t most = partials_.size() * plan_.steps[step].choices.size();
    const std::size_t held = bytes_ + partials_.capacity() * sizeof(PartialTrail);
    if (held + TrailLayer::bytes_for(most) > allowance_.bytes) return false;
    start_settled_ = start_settled_ || plan_.steps[step].vertex == 0;
    TrailLayer layer(most);
    for (std::uint32_t index = 0; index < partials_.size(); ++index) {
      if (index % 4096 == 0 && allowance_.should_stop()) return false;
      for (const EdgeChoice& choice : plan_.steps[step].choices) extend(step, index, choice, layer);
    }
    partials_ = layer.release();
    return true;
  }

  void extend(std::size_t step, std::uint32_t index, const EdgeChoice& choice, TrailLayer& layer) {
    const TrailStep& action = plan_.steps[step];
    const auto outcome = action.apply(partials_[index].parities, choice);
    if (!outcome) return;
    const int worth = partials_[index].worth + outcome->gain;
    const int bound = worth + plan_.prospects[step + 1][outcome->parities];
    if (bound <= best_) return;

    PartialTrail next = partials_[index];
    next.parities = outcome->parities;
    next.worth = worth;
    next.bound = bound;
    next.link = {index, choice.diagonals};
    const GroupFate fate = join_groups(next, action.own_bit, choice.flips);
    if (fate == GroupFate::kUntouched && action.vertex == 0) return;
    if (fate != GroupFate::kClosed) {
      layer.add(next);
    } else if (next.group_count == 0 && start_settled_ && worth > best_) {
      // A group that leaves the frontier can grow no more, so it has to be the whole trail.
      best_ = worth;
      finish_ = {step, next.link};
    }
  }

  // Among equal bounds, fewer groups are likelier to join up.
  void narrow(std::size_t beam) {
    if (partials_.size() <= beam) return;
    const auto cut = partials_.begin() + static_cast<std::ptrdiff_t>(beam);
    std::ranges::nth_element(partials_, cut, {}, [](const PartialTrail& partial) {
      return std::pair(-partial.bound, partial.group_count);
    });
    best_dropped_ = std::max(best_dropped_, cut->bound);
    partials_.erase(cut, partials_.end());
  }

  std::optional<Trail> best_trail() const {
    if (!finish_) return std::nullopt;
    Trail trail{EdgeSet(graph_.size())};
    for (auto [step, link] = *finish_;; link = history_[--step][link.parent]) {
      for (int diagonal = 0; diagonal < kDiagonals; ++diagonal) {
        if (!has_edge(link.diagonals, diagonal)) continue;
        toggle_edge(graph_, trail.edges, plan_.steps[step].vertex, diagonal);
        ++trail.length;
      }
      if (step == 0) break;
    }
    for (int vertex = 1; vertex < graph_.size(); ++vertex) {
      if (std::popcount(trail.edges[vertex]) % 2 != 0) trail.end = vertex;
    }
    return trail;
  }

  const JumpGraph& graph_;
  const TrailPlan& plan_;
  const Allowance& allowance_;
  std::vector<PartialTrail> partials_{PartialTrail{}};
  std::vector<std::vector<TrailLink>> history_;
  std::size_t bytes_;  // of the plan and the history
  bool start_settled_ = false;
  int best_;
  int best_dropped_ = 0;
  std::optional<std::pair<std::size_t, TrailLink>> finish_;  // the best trail's last step
};

}  // namespace

TrailFindings search_trail(const TrailProblem& problem, std::span<const int> order, int to_beat,
                           std::size_t beam, const Allowance& allowance) {
  const std::optional<TrailPlan> plan = plan_steps(problem, order, allowance);
  if (!plan) return {};
  // The search never yields the empty trail, so its bound has to cover that one.
  return TrailSearch(problem.graph, *plan, std::max(to_beat, problem.bonus[0]), allowance)
      .run(beam);
}

}  // namespace amazons::puzzles
