#pragma once

#include <array>
#include <cstdint>

#include "engine/position.hpp"
#include "eval/policy.hpp"

namespace amazons {

// The value network. Its inputs are counts of squares, so it treats all eight symmetries of a
// position alike. features.inc defines them; side 0 is the side to move.
//
//   each amazon's 16 inputs -> 16 units, summed over her side -+
//                                             80 board inputs -+-> 64 -> 16 -> score, spread
inline constexpr int kNetAmazons = 4;  // a side
inline constexpr int kAmazonInputs = 16;
inline constexpr int kAmazonUnits = 16;
inline constexpr int kBoardInputs = 80;
inline constexpr int kFirstInputs = kBoardInputs + 2 * kAmazonUnits;
inline constexpr int kFirstUnits = 64;
inline constexpr int kSecondUnits = 16;
inline constexpr int kNetOutputs = 2;

// Right shifts that bring each layer's sums back into range.
inline constexpr int kAmazonShift = 5;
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

struct ValueNet {
  std::array<Layer<std::int8_t, std::int16_t, kAmazonInputs, kAmazonUnits>, 2> amazon;
  Layer<std::int8_t, std::int16_t, kFirstInputs, kFirstUnits> first;
  Layer<std::int16_t, std::int32_t, kFirstUnits, kSecondUnits> second;
  std::array<std::array<std::int32_t, kSecondUnits>, kNetOutputs> output_weights;
  std::array<std::int32_t, kNetOutputs> output_biases;
};

struct NetInputs {
  std::array<std::uint8_t, kBoardInputs> board;
  std::array<std::array<std::array<std::uint8_t, kAmazonInputs>, kNetAmazons>, 2> amazons;
  std::int8_t territory;  // the lead in squares to which the network adds its correction
};

struct Network {
  alignas(64) ValueNet value;
  alignas(64) PolicyNet policy;
  int side;  // of the square board that it was trained for

  bool fits(const Position& position) const {
    return position.size() == BoardSize{side, side} &&
           position.amazons(Color::kWhite).count() == kNetAmazons &&
           position.amazons(Color::kBlack).count() == kNetAmazons;
  }
};

}  // namespace amazons
