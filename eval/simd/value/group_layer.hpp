#pragma once

#include "eval/net/packed.hpp"
#include "eval/simd/primitives.hpp"

// One layer of a group, on all its members and all the positions of a vector.
// A lane of an input holds two bytes. The sums wrap at 16 bits, whichever way they are added up.
namespace amazons::AMAZONS_ISA {

template <int Inputs, int Units, int Members>
[[gnu::always_inline]] inline void sum_by_twos(const PackedLayer<Inputs, Units>& layer,
                                               const Lanes (&inputs)[Inputs][Members], int used,
                                               Lanes (&units)[Units][Members]) {
  // As many sums as stay in registers share each load.
  constexpr int kTile = (kVectorBytes == 64 ? 16 : 8) / Members;
#pragma GCC unroll 1
  for (int first = 0; first < Units; first += kTile) {
    Lanes sums[kTile][Members];
#pragma GCC unroll 16
    for (int i = 0; i < kTile * Members; ++i)
      sums[i / Members][i % Members] = splat_pair(layer.biases[first + i / Members]);
#pragma GCC unroll 4
    for (int input = 0; input < used; ++input) {
#pragma GCC unroll 16
      for (int i = 0; i < kTile * Members; ++i) {
        const int unit = i % kTile;
        sums[unit][i / kTile] +=
            dot_two_bytes(inputs[input][i / kTile], splat_pair(layer.by_twos[input][first + unit]));
      }
    }
#pragma GCC unroll 16
    for (int i = 0; i < kTile * Members; ++i)
      units[first + i / Members][i % Members] = rectify(sums[i / Members][i % Members]);
  }
}

// Two inputs are regrouped so that one vector has all four bytes of the first lanes, and another
// those of the second lanes. Each lane's sum then takes a whole pair.
template <int Inputs, int Units, int Members, typename Sum = Pairs>
[[gnu::always_inline]] inline void sum_by_fours(const PackedLayer<Inputs, Units>& layer,
                                                const Lanes (&inputs)[Inputs][Members], int used,
                                                Lanes (&units)[Units][Members]) {
  constexpr int kTile = 8 / Members;
  Lanes fours[Inputs][Members];
  for (int input = 0; input < used; input += 2) {
    for (int i = 0; i < Members; ++i) {
      fours[input][i] = mix_lanes(inputs[input][i], swap_lanes(inputs[input + 1][i]));
      fours[input + 1][i] = mix_lanes(swap_lanes(inputs[input][i]), inputs[input + 1][i]);
    }
  }
#pragma GCC unroll 1
  for (int first = 0; first < Units; first += kTile) {
    Sum sums[2][kTile * Members] = {};
#pragma GCC unroll 1
    for (int input = 0; input < used; input += 2) {
#pragma GCC unroll 16
      for (int i = 0; i < 2 * kTile * Members; ++i) {
        const int lane = i / (kTile * Members);
        const int place = i % (kTile * Members);
        sums[lane][place] =
            add_dot_four_bytes(sums[lane][place], fours[input + lane][place % Members],
                               splat_pair(layer.by_fours[input + lane][first + place / Members]));
      }
    }
#pragma GCC unroll 8
    for (int i = 0; i < kTile * Members; ++i) {
      const int unit = first + i / Members;
      const Lanes sum = mix_lanes(as<Lanes>(sums[0][i]), as<Lanes>(sums[1][i] << 16));
      units[unit][i % Members] = rectify(sum + splat_pair(layer.biases[unit]));
    }
  }
}

// Reads only the first inputs, of which `used` gives the number.
template <int Inputs, int Units, int Members>
[[gnu::noinline]] void run_layer(const PackedLayer<Inputs, Units>& layer,
                                 const Lanes (&inputs)[Inputs][Members], int used,
                                 Lanes (&units)[Units][Members]) {
  if constexpr (has_dot_four_bytes()) {
    sum_by_fours(layer, inputs, used, units);
  } else {
    sum_by_twos(layer, inputs, used, units);
  }
}

}  // namespace amazons::AMAZONS_ISA
