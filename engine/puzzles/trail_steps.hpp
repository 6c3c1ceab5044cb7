#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "engine/puzzles/trail.hpp"

// An order of vertices, compiled for the search. Each frontier vertex holds a numbered slot.
namespace amazons::puzzles {

constexpr int kMostSlots = 24;

// Bit 0: the trail's end has been chosen. Bit 1 + s: the vertex in slot s has odd degree so far.
using Parities = std::uint32_t;
constexpr Parities kEndChosen = 1;
constexpr Parities parity_bit(int slot) { return Parities{2} << slot; }

// Some of the edges from a vertex to unsettled ones.
struct EdgeChoice {
  std::uint8_t diagonals = 0;
  int count = 0;
  Parities flips = 0;  // the slots at their far ends
};

// Settles one vertex.
struct TrailStep {
  int vertex = 0;
  Parities own_bit = 0;  // zero if the vertex was not on the frontier
  int bonus = 0;
  std::vector<EdgeChoice> choices;

  struct Outcome {
    Parities parities;
    int gain;
  };

  // A vertex left with the wrong parity must be the end, so the choice fails if there already is
  // one.
  std::optional<Outcome> apply(Parities before, const EdgeChoice& choice) const {
    const bool odd = ((before & own_bit) != 0) != (choice.count % 2 != 0);
    const Parities after = (before & ~own_bit) ^ choice.flips;
    if (odd == (vertex == 0)) return Outcome{after, choice.count};
    if ((before & kEndChosen) != 0) return std::nullopt;
    return Outcome{after | kEndChosen, choice.count + bonus};
  }
};

struct TrailPlan {
  std::vector<TrailStep> steps;
  // By step, then by Parities: the most still to gain if the edges need not be connected. It is
  // negative where the parities cannot be mended.
  std::vector<std::vector<int>> prospects;
  std::size_t bytes = 0;
};

// Nothing if the frontier is too wide for the allowance, or on being stopped.
std::optional<TrailPlan> plan_steps(const TrailProblem& problem, std::span<const int> order,
                                    const Allowance& allowance);

}  // namespace amazons::puzzles
