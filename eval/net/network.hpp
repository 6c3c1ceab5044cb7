#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/position.hpp"
#include "eval/net/policy.hpp"

namespace amazons {

// The value network. Its inputs are counts of squares, so it treats all eight symmetries of a
// position alike. eval/simd/value/inputs.hpp defines them; side 0 is the side to move.
//
// Three groups share the work: each side's amazons, and the board's quadrants. All members of a
// group go through the same two layers, and their units are summed.
//
//      each amazon's 64 inputs -> 32 -> 32, for each side -+
//    each quadrant's 24 inputs -> 32 -> 32 ----------------+
//                                         76 board inputs -+-> 64 -> 32 -> score, spread
inline constexpr int kNetAmazons = 4;  // a side
inline constexpr int kGroups = 3;
inline constexpr int kGroupSize = 4;
inline constexpr int kReachInputs = 48;    // of each amazon, in every network
inline constexpr int kOutlookInputs = 16;  // these follow, and a network may do without them
inline constexpr int kAmazonInputs = kReachInputs + kOutlookInputs;
inline constexpr int kQuadrantInputs = 24;
inline constexpr int kGroupUnits = 32;
inline constexpr int kBoardInputs = 76;
inline constexpr int kFirstInputs = kBoardInputs + kGroups * kGroupUnits;
inline constexpr int kFirstUnits = 64;
inline constexpr int kSecondUnits = 32;
inline constexpr int kNetOutputs = 2;

// Right shifts that bring each layer's sums back into range.
inline constexpr int kGroupShift = 6;
inline constexpr int kSecondShift = 12;
inline constexpr int kOutputShift = 14;

// Two products of such an input and an 8-bit weight always fit 16 bits.
inline constexpr int kMaxNetInput = 127;

// Inputs go in pairs, as one instruction multiplies two and adds the products.
template <typename Weight, typename Sum, int Inputs, int Units>
struct Layer {
  std::array<std::array<std::array<Weight, 2>, Units>, Inputs / 2> weights;
  std::array<Sum, Units> biases;

  Weight& weight(int input, int unit) { return weights[input / 2][unit][input % 2]; }
  Weight weight(int input, int unit) const { return weights[input / 2][unit][input % 2]; }
};

template <int Inputs>
using GroupLayer = Layer<std::int8_t, std::int16_t, Inputs, kGroupUnits>;

template <int Inputs>
struct GroupNet {
  GroupLayer<Inputs> lower;
  GroupLayer<kGroupUnits> upper;
};

// A network's file may choose others than the default, which is that of version 1.
struct GroupShifts {
  int lower = kGroupShift;
  int upper = kGroupShift;  // after the members' units are summed
};

struct ValueNet {
  std::array<GroupNet<kAmazonInputs>, 2> amazons;
  GroupNet<kQuadrantInputs> quadrants;
  Layer<std::int8_t, std::int16_t, kFirstInputs, kFirstUnits> first;
  Layer<std::int16_t, std::int32_t, kFirstUnits, kSecondUnits> second;
  std::array<std::array<std::int32_t, kSecondUnits>, kNetOutputs> output_weights;
  std::array<std::int32_t, kNetOutputs> output_biases;
  GroupShifts shifts;
};

// Counting the outlook takes time, which is saved where it has no weight.
inline bool weighs_outlook(const ValueNet& net) {
  for (const auto& side : net.amazons) {
    for (int input = kReachInputs; input < kAmazonInputs; ++input) {
      for (int unit = 0; unit < kGroupUnits; ++unit) {
        if (side.lower.weight(input, unit) != 0) return true;
      }
    }
  }
  return false;
}

template <std::size_t Inputs>
using GroupInputs = std::array<std::array<std::uint8_t, Inputs>, kGroupSize>;

struct NetInputs {
  std::array<std::uint8_t, kBoardInputs> board;
  std::array<GroupInputs<kAmazonInputs>, 2> amazons;
  GroupInputs<kQuadrantInputs> quadrants;
  std::int8_t territory;  // the lead in squares to which the network adds its correction
};

inline bool has_net_armies(const Position& position) {
  return position.amazons(Color::kWhite).count() == kNetAmazons &&
         position.amazons(Color::kBlack).count() == kNetAmazons;
}

// A value network that has specialised in one part of the game, which costs no time in play.
struct Stage {
  int fewest_empty;  // squares
  int most_empty;
  ValueNet value;
};

inline constexpr int kMostStages = 16;

struct Network {
  alignas(64) ValueNet value;  // wherever no stage applies
  PolicyNet policy;
  int side;  // it serves the boards whose width and height both lie between these two
  std::optional<int> shortest_side;  // the same by default
  std::vector<Stage> stages;         // in rising order, and apart

  bool fits(const Position& position) const {
    const auto [width, height] = position.size();
    return std::max(width, height) <= side &&
           std::min(width, height) >= shortest_side.value_or(side) && has_net_armies(position);
  }
};

}  // namespace amazons
