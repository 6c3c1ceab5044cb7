#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "eval/net/evaluation.hpp"
#include "eval/net/packed.hpp"
#include "eval/simd/totals.hpp"
#include "eval/simd/value/group_layer.hpp"
#include "eval/simd/value/input_writer.hpp"
#include "eval/simd/value/top_layers.hpp"

// The value network's forward pass, in the layout of eval/net/packed.hpp.
namespace amazons::AMAZONS_ISA {

// Makes rectified sums an input of the next layer.
inline Lanes narrowed(Lanes sum, int shift) {
  return smaller((sum + splat(1 << (shift - 1))) >> shift, splat(kMaxNetInput));
}

inline Lanes pair_up(Lanes first, Lanes second) { return first | second << 8; }

// Puts vectors number 2 * index and 2 * index + 1 into the bytes of a layer's input.
template <LaneUse Use, int Inputs, int Members>
[[gnu::always_inline]] inline void feed(Lanes (&inputs)[Inputs][Members], int index, int member,
                                        Lanes first, Lanes second) {
  const Lanes both = pair_up(first, second);
  if constexpr (Use == LaneUse::kOwnSide) {
    inputs[index][member] = both;
  } else {
    inputs[2 * index][member] = both;
    inputs[2 * index + 1][member] = swap_lanes(both);
  }
}

// Runs a group's two layers on each member's first `used` vectors, and feeds the members' summed
// units to the first layer from `index` on.
template <LaneUse Use, int Inputs, int Units, int Vectors>
[[gnu::always_inline]] inline void pool_group(const PackedGroup<Inputs, Units>& net,
                                              const Lanes (&members)[kGroupSize][Vectors], int used,
                                              GroupShifts shifts, FirstInputs& pooled, int index) {
  Lanes inputs[Inputs][kGroupSize];
  for (int p = 0; p < used / 2; ++p) {
#pragma GCC unroll 4
    for (int i = 0; i < kGroupSize; ++i)
      feed<Use>(inputs, p, i, members[i][2 * p], members[i][2 * p + 1]);
  }
  Lanes units[Units][kGroupSize];
  run_layer(net.lower, inputs, Use == LaneUse::kOwnSide ? used / 2 : used, units);
  Lanes lower[kGroupUnits / 2][kGroupSize];
  for (int p = 0; p < Units / 2; ++p) {
#pragma GCC unroll 4
    for (int i = 0; i < kGroupSize; ++i)
      feed<Use>(lower, p, i, narrowed(units[2 * p][i], shifts.lower),
                narrowed(units[2 * p + 1][i], shifts.lower));
  }
  run_layer(net.upper, lower, kGroupUnits / 2, units);
  for (int p = 0; p < Units / 2; ++p) {
    const auto& a = units[2 * p];
    const auto& b = units[2 * p + 1];
    store(pooled[index + p], pair_up(narrowed(a[0] + a[1] + a[2] + a[3], shifts.upper),
                                     narrowed(b[0] + b[1] + b[2] + b[3], shifts.upper)));
  }
}

inline void run_value_net(const PackedValueNet& net, const InputLanes& inputs,
                          std::span<Evaluation> results) {
  constexpr Score kLeastSpread{10};
  alignas(kVectorBytes) FirstInputs first_inputs;
  for (int p = 0; p < kBoardInputs / 4; ++p)
    store(first_inputs[p], pair_up(inputs.board[2 * p], inputs.board[2 * p + 1]));
  pool_group<LaneUse::kOwnSide>(net.amazons, inputs.amazons,
                                net.has_outlook ? kAmazonInputs : kReachInputs, net.shifts,
                                first_inputs, kBoardInputs / 4);
  pool_group<LaneUse::kBothSides>(net.quadrants, inputs.quadrants, kQuadrantInputs / 2, net.shifts,
                                  first_inputs, kBoardInputs / 4 + kGroupUnits / 2);
  std::uint32_t first[kPairs][kFirstUnits / 2];
  Pairs products[kNetOutputs][kPairs];
  for (std::size_t i = 0; i < results.size(); ++i) run_first_layer(net, first_inputs, i, first[i]);
  for (std::size_t i = 0; i < results.size(); ++i) run_last_layers(net, first[i], i, products);
  SignedPairs outputs[kNetOutputs];  // in hundredths of a square
  for (int output = 0; output < kNetOutputs; ++output) {
    const auto bias = static_cast<std::uint32_t>(net.output_biases[output]);
    outputs[output] = as<SignedPairs>(totals(products[output]) + bias) >> kOutputShift;
  }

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
