#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "eval/evaluator.hpp"
#include "eval/net/packed.hpp"
#include "eval/simd/value/input_writer.hpp"
#include "eval/simd/value/layers.hpp"

// The value network's forward pass, in the layout of eval/net/packed.hpp.
namespace amazons::AMAZONS_ISA {

// Makes rectified sums an input of the next layer.
inline Lanes narrowed(Lanes sum) {
  return smaller((sum + (1 << (kGroupShift - 1))) >> kGroupShift, splat(kMaxNetInput));
}

// Puts vectors number 2 * index and 2 * index + 1 into the bytes of a layer's input.
template <LaneUse Use, int Inputs, int Members>
[[gnu::always_inline]] inline void feed(Lanes (&inputs)[Inputs][Members], int index, int member,
                                        Lanes first, Lanes second) {
  const Lanes both = first | second << 8;
  if constexpr (Use == LaneUse::kOwnSide) {
    inputs[index][member] = both;
  } else {
    inputs[2 * index][member] = both;
    inputs[2 * index + 1][member] = swap_lanes(both);
  }
}

using FirstInputs = Lanes[kFirstInputs / 2][1];

// Runs a group's two layers, and feeds the members' summed units to the first layer from `index`
// on.
template <LaneUse Use, int Inputs, int Units, int Vectors>
[[gnu::always_inline]] inline void pool_group(const PackedGroup<Inputs, Units>& net,
                                              const Lanes (&members)[kGroupSize][Vectors],
                                              FirstInputs& pooled, int index) {
  Lanes inputs[Inputs][kGroupSize];
  for (int p = 0; p < Vectors / 2; ++p) {
#pragma GCC unroll 4
    for (int i = 0; i < kGroupSize; ++i)
      feed<Use>(inputs, p, i, members[i][2 * p], members[i][2 * p + 1]);
  }
  Lanes units[Units][kGroupSize];
  run_layer(net.lower, inputs, units);
  Lanes lower[kGroupUnits / 2][kGroupSize];
  for (int p = 0; p < Units / 2; ++p) {
#pragma GCC unroll 4
    for (int i = 0; i < kGroupSize; ++i)
      feed<Use>(lower, p, i, narrowed(units[2 * p][i]), narrowed(units[2 * p + 1][i]));
  }
  run_layer(net.upper, lower, units);
  for (int p = 0; p < Units / 2; ++p) {
    const auto& a = units[2 * p];
    const auto& b = units[2 * p + 1];
    feed<LaneUse::kBothSides>(pooled, index + p, 0, narrowed(a[0] + a[1] + a[2] + a[3]),
                              narrowed(b[0] + b[1] + b[2] + b[3]));
  }
}

// The last two layers have 32-bit sums, a position to each pair of lanes. The outputs are in
// hundredths of a square.
inline void run_last_layers(const PackedValueNet& net, const Lanes (&first)[kFirstUnits / 2][1],
                            SignedPairs (&outputs)[kNetOutputs]) {
  constexpr int kTile = 8;
  Pairs totals[kNetOutputs];
  for (int output = 0; output < kNetOutputs; ++output)
    totals[output] = Pairs{} + static_cast<std::uint32_t>(net.output_biases[output]);
#pragma GCC unroll 1
  for (int unit = 0; unit < kSecondUnits; unit += kTile) {
    Pairs sums[kTile];
#pragma GCC unroll 8
    for (int i = 0; i < kTile; ++i)
      sums[i] = Pairs{} + static_cast<std::uint32_t>(net.second.biases[unit + i]);
#pragma GCC unroll 2
    for (int p = 0; p < kFirstUnits / 2; ++p) {
#pragma GCC unroll 8
      for (int i = 0; i < kTile; ++i) {
        sums[i] += dot_two_lanes(first[p][0],
                                 splat_pair(load<std::uint32_t>(&net.second.weights[p][unit + i])));
      }
    }
#pragma GCC unroll 8
    for (int i = 0; i < kTile; ++i) {
      const Pairs active =
          as<Pairs>(larger(as<SignedPairs>(sums[i]), SignedPairs{})) >> kSecondShift;
      for (int output = 0; output < kNetOutputs; ++output)
        totals[output] += active * static_cast<std::uint32_t>(net.output_weights[output][unit + i]);
    }
  }
  for (int output = 0; output < kNetOutputs; ++output)
    outputs[output] = as<SignedPairs>(totals[output]) >> kOutputShift;
}

inline void run_value_net(const PackedValueNet& net, const InputLanes& inputs,
                          std::span<Evaluation> results) {
  constexpr Score kLeastSpread{10};
  FirstInputs first_inputs;
  for (int p = 0; p < kBoardInputs / 4; ++p)
    feed<LaneUse::kBothSides>(first_inputs, p, 0, inputs.board[2 * p], inputs.board[2 * p + 1]);
  pool_group<LaneUse::kOwnSide>(net.amazons, inputs.amazons, first_inputs, kBoardInputs / 4);
  pool_group<LaneUse::kBothSides>(net.quadrants, inputs.quadrants, first_inputs,
                                  kBoardInputs / 4 + kGroupUnits / 2);
  Lanes first[kFirstUnits / 2][1];
  run_layer(net.first, first_inputs, first);
  SignedPairs outputs[kNetOutputs];
  run_last_layers(net, first, outputs);

  for (std::size_t i = 0; i < results.size(); ++i) {
    const int territory = static_cast<std::int16_t>(inputs.territory[2 * i]);
    const Score score = inputs.is_stuck[2 * i] != 0
                            ? Score::from_move_lead(territory)
                            : Score(territory * Score::kPerSquare + outputs[0][i]);
    results[i] = {std::clamp(score, -kMaxScore, kMaxScore),
                  std::clamp(Score(outputs[1][i]), kLeastSpread, kMaxScore)};
  }
}

}  // namespace amazons::AMAZONS_ISA
