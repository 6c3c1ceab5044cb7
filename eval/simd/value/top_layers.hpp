#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "eval/net/packed.hpp"
#include "eval/simd/primitives.hpp"

// The value network from its first shared layer on, for one position. A unit has a pair of lanes.
namespace amazons::AMAZONS_ISA {

// Four bytes for each position.
using FirstInputs = std::uint32_t[kFirstInputs / 4][kPairs];

// Without such an instruction, each lane keeps a sum of its own until the end.
template <typename Sums>
[[gnu::always_inline]] inline Sums add_products(Sums sums, Lanes inputs, Lanes weights) {
  if constexpr (has_dot_four_bytes()) {
    return add_dot_four_bytes(sums, inputs, weights);
  } else {
    return as<Sums>(as<Lanes>(sums) + dot_two_bytes(inputs, weights));
  }
}

// The 16-bit sums of two vectors of units, in the first lanes and in the second.
inline Lanes joined(Pairs first, Pairs second) {
  if constexpr (has_dot_four_bytes()) return mix_lanes(as<Lanes>(first), as<Lanes>(second << 16));
  return mix_lanes(as<Lanes>(first), as<Lanes>(second)) +
         swap_lanes(mix_lanes(as<Lanes>(second), as<Lanes>(first)));
}

[[gnu::always_inline]] inline void run_first_layer(const PackedValueNet& net,
                                                   const FirstInputs& inputs, std::size_t position,
                                                   std::uint32_t* units) {
  constexpr int kHalf = kFirstUnits / 2;
  constexpr int kTile = std::min(kHalf / kPairs, 4);  // vectors from each half
#pragma GCC unroll 1
  for (int first = 0; first < kHalf; first += kTile * kPairs) {
    Pairs sums[2 * kTile];
#pragma GCC unroll 8
    for (int i = 0; i < 2 * kTile; ++i)
      sums[i] = load<Pairs>(&net.first_biases[first + i % 2 * kHalf + i / 2 * kPairs]);
#pragma GCC unroll 4
    for (int word = 0; word < kFirstInputs / 4; ++word) {
      const Lanes four = splat_pair(inputs[word][position]);
#pragma GCC unroll 8
      for (int i = 0; i < 2 * kTile; ++i) {
        sums[i] = add_products(
            sums[i], four, load_aligned(net.first[word][first + i % 2 * kHalf + i / 2 * kPairs]));
      }
    }
#pragma GCC unroll 4
    for (int i = 0; i < kTile; ++i)
      store(units + first + i * kPairs, rectify(joined(sums[2 * i], sums[2 * i + 1])));
  }
}

// Leaves each output as a vector that has yet to be summed across.
[[gnu::always_inline]] inline void run_last_layers(const PackedValueNet& net,
                                                   const std::uint32_t* first, std::size_t position,
                                                   Pairs (&outputs)[kNetOutputs][kPairs]) {
  constexpr int kVectors = kSecondUnits / kPairs;
  Pairs sums[kVectors];
#pragma GCC unroll 8
  for (int v = 0; v < kVectors; ++v) sums[v] = load<Pairs>(&net.second_biases[v * kPairs]);
#pragma GCC unroll 8
  for (int word = 0; word < kFirstUnits / 2; ++word) {
#pragma GCC unroll 8
    for (int v = 0; v < kVectors; ++v)
      sums[v] += dot_two_lanes(splat_pair(first[word]), load_aligned(net.second[word][v * kPairs]));
  }
#pragma GCC unroll 2
  for (int output = 0; output < kNetOutputs; ++output) {
    Pairs products{};
#pragma GCC unroll 8
    for (int v = 0; v < kVectors; ++v) {
      const Pairs units =
          as<Pairs>(larger(as<SignedPairs>(sums[v]), SignedPairs{})) >> kSecondShift;
      products += units * load<Pairs>(&net.output_weights[output][v * kPairs]);
    }
    outputs[output][position] = products;
  }
}

}  // namespace amazons::AMAZONS_ISA
