#pragma once

#include <array>
#include <cstdint>

#include "eval/net/network.hpp"

// The value network's weights in the order in which the kernels read them.
//
// A kernel's vector gives each position two 16-bit lanes, one for each side, and a lane of a
// layer's input holds two bytes. So 32 bits of weights, copied to every position, serve both lanes
// at any vector width. The amazons' layers run each side's network in that side's lane. The
// quadrants' layers compute two different units in the two lanes, and so get each input vector
// twice, the second time with its lanes swapped.
//
// The layers above have no members to share a load of weights. There a position's four bytes are
// copied to every unit instead.
namespace amazons {

enum class LaneUse : std::uint8_t { kOwnSide, kBothSides };

// The sizes count vectors.
template <int Inputs, int Units>
struct PackedLayer {
  std::uint32_t by_twos[Inputs][Units];  // each lane's two weights
  std::uint32_t by_fours[Inputs]
                        [Units];  // for two inputs, the first lane's four, then the second's
  std::uint32_t biases[Units];
};

template <int Inputs, int Units>
struct PackedGroup {
  PackedLayer<Inputs, Units> lower;
  PackedLayer<kGroupUnits / 2, Units> upper;
};

struct PackedValueNet {
  PackedValueNet(const ValueNet& net);

  PackedGroup<kAmazonInputs / 2, kGroupUnits> amazons;
  PackedGroup<kQuadrantInputs / 2, kGroupUnits / 2> quadrants;
  alignas(64) std::int8_t first[kFirstInputs / 4][kFirstUnits][4];
  alignas(64) std::uint32_t first_biases[kFirstUnits];
  alignas(64) std::int16_t second[kFirstUnits / 2][kSecondUnits][2];  // inputs half the layer apart
  decltype(ValueNet::second.biases) second_biases;
  decltype(ValueNet::output_weights) output_weights;
  decltype(ValueNet::output_biases) output_biases;
  GroupShifts shifts;
  bool has_outlook;
};

// Which of the network's inputs each lane of a kernel's input vectors holds.
using LaneInputs = std::array<int, 2>;
extern const std::array<LaneInputs, kBoardInputs / 2> kBoardLanes;
extern const std::array<LaneInputs, kQuadrantInputs / 2> kQuadrantLanes;

}  // namespace amazons
