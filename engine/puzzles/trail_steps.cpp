#include "engine/puzzles/trail_steps.hpp"

#include <algorithm>
#include <bit>

namespace amazons::puzzles {
namespace {

constexpr int kHopeless = -(1 << 30);  // stays negative whatever is gained

// Hands out slots, the lowest first so that the tables stay short.
class FrontierSlots {
 public:
  explicit FrontierSlots(const TrailProblem& problem)
      : problem_(problem), bit_of_(problem.graph.size()), settled_(problem.graph.size()) {}

  bool overflowed() const { return used_ >= parity_bit(kMostSlots); }
  std::size_t table_size() const { return std::bit_ceil(std::size_t{used_} + 1); }

  TrailStep settle(int vertex) {
    TrailStep step{vertex, bit_of_[vertex], problem_.bonus[vertex], {EdgeChoice{}}};
    settled_[vertex] = true;
    used_ &= ~step.own_bit;
    for (int diagonal = 0; diagonal < kDiagonals; ++diagonal) {
      const int next = problem_.graph.neighbours[vertex][diagonal];
      if (next == kNoVertex || settled_[next]) continue;
      if (bit_of_[next] == 0) bit_of_[next] = ~used_ & (used_ + 1);
      used_ |= bit_of_[next];
      for (std::size_t i = step.choices.size(); i-- > 0;) {
        EdgeChoice choice = step.choices[i];
        choice.diagonals |= 1 << diagonal;
        choice.flips |= bit_of_[next];
        ++choice.count;
        step.choices.push_back(choice);
      }
    }
    return step;
  }

 private:
  const TrailProblem& problem_;
  std::vector<Parities> bit_of_;
  std::vector<bool> settled_;
  Parities used_ = kEndChosen;
};

void fill_prospects(const TrailStep& step, const std::vector<int>& after,
                    std::vector<int>& before) {
  for (const EdgeChoice& choice : step.choices) {
    for (Parities parities = 0; parities < before.size(); ++parities) {
      const auto outcome = step.apply(parities, choice);
      if (!outcome || outcome->parities >= after.size()) continue;
      before[parities] = std::max(before[parities], outcome->gain + after[outcome->parities]);
    }
  }
}

}  // namespace

std::optional<TrailPlan> plan_steps(const TrailProblem& problem, std::span<const int> order,
                                    const Allowance& allowance) {
  constexpr std::size_t kBytesPerStep = 256;  // its choices, and the headers of its vectors
  TrailPlan plan;
  FrontierSlots slots(problem);
  std::vector<std::size_t> table_sizes;
  for (const int vertex : order) {
    table_sizes.push_back(slots.table_size());
    plan.bytes += slots.table_size() * sizeof(int) + kBytesPerStep;
    plan.steps.push_back(slots.settle(vertex));
    if (slots.overflowed() || plan.bytes > allowance.bytes) return std::nullopt;
  }

  plan.prospects.resize(order.size() + 1);
  plan.prospects.back() = {kHopeless, 0};
  for (std::size_t i = order.size(); i-- > 0;) {
    if (allowance.should_stop()) return std::nullopt;
    plan.prospects[i].assign(table_sizes[i], kHopeless);
    fill_prospects(plan.steps[i], plan.prospects[i + 1], plan.prospects[i]);
  }
  return plan;
}

}  // namespace amazons::puzzles
