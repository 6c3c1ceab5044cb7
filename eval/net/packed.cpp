#include "eval/net/packed.hpp"

#include <vector>

namespace amazons {
namespace {

// `weight(input, byte, unit, lane)` and `bias(unit, lane)` take the numbers of vectors.
template <int Inputs, int Units, typename Weight, typename Bias>
void pack_layer(PackedLayer<Inputs, Units>& packed, Weight weight, Bias bias) {
  const auto join = [](std::uint16_t low, std::uint16_t high) { return low | high * 0x10000U; };
  for (int unit = 0; unit < Units; ++unit) {
    const auto two = [&](int input, int lane) {
      return static_cast<std::uint8_t>(weight(input, 0, unit, lane)) |
             static_cast<std::uint8_t>(weight(input, 1, unit, lane)) << 8;
    };
    for (int input = 0; input < Inputs; ++input) {
      packed.by_twos[input][unit] = join(two(input, 0), two(input, 1));
      packed.by_fours[input][unit] = join(two(input & ~1, input & 1), two(input | 1, input & 1));
    }
    packed.biases[unit] = join(bias(unit, 0), bias(unit, 1));
  }
}

template <typename Packed, typename Dense>
void pack_own_side(Packed& packed, const Dense& mover, const Dense& other) {
  pack_layer(
      packed,
      [&](int input, int byte, int unit, int lane) {
        return (lane == 0 ? mover : other).weight(2 * input + byte, unit);
      },
      [&](int unit, int lane) { return (lane == 0 ? mover : other).biases[unit]; });
}

template <typename Packed, typename Dense, typename Vectors>
void pack_both_sides(Packed& packed, const Dense& layer, const Vectors& vectors) {
  pack_layer(
      packed,
      [&](int input, int byte, int unit, int lane) {
        const int swapped = input % 2;
        return layer.weight(vectors[input - swapped + byte][lane ^ swapped], 2 * unit + lane);
      },
      [&](int unit, int lane) { return layer.biases[2 * unit + lane]; });
}

// Adds the vectors in which a layer for both sides leaves its units, the inputs from `first` on.
void add_group_units(std::vector<LaneInputs>& vectors, int first) {
  for (int unit = first; unit < first + kGroupUnits; unit += 2) vectors.push_back({unit, unit + 1});
}

}  // namespace

constexpr std::array<LaneInputs, kBoardInputs / 2> kBoardLanes = [] {
  constexpr int kClaims = 21;
  std::array<LaneInputs, kBoardInputs / 2> vectors{};
  std::size_t size = 0;
  int first = 0;
  for (const int rings : {5, 3}) {
    for (int far = 0; far < rings; ++far) {
      for (int near = 0; near < far; ++near)
        vectors[size++] = {first + near * rings + far, first + far * rings + near};
    }
    for (int ring = 0; ring + 1 < rings; ring += 2)
      vectors[size++] = {first + ring * (rings + 1), first + (ring + 1) * (rings + 1)};
    first += rings * rings - 1;
  }
  for (int claim = first; claim < first + kClaims; ++claim)
    vectors[size++] = {claim, claim + kClaims};
  vectors[size] = {kBoardInputs - 2, kBoardInputs - 1};
  return vectors;
}();

constexpr std::array<LaneInputs, kQuadrantInputs / 2> kQuadrantLanes = [] {
  constexpr int kEachSide = 10;
  std::array<LaneInputs, kQuadrantInputs / 2> vectors{};
  for (int i = 0; i < kQuadrantInputs / 2; ++i)
    vectors[i] = i < kEachSide ? LaneInputs{i, i + kEachSide} : LaneInputs{2 * i, 2 * i + 1};
  return vectors;
}();

PackedValueNet::PackedValueNet(const ValueNet& net)
    : second_biases(net.second.biases),
      output_weights(net.output_weights),
      output_biases(net.output_biases),
      shifts(net.shifts),
      has_outlook(weighs_outlook(net)) {
  pack_own_side(amazons.lower, net.amazons[0].lower, net.amazons[1].lower);
  pack_own_side(amazons.upper, net.amazons[0].upper, net.amazons[1].upper);

  std::vector<LaneInputs> vectors;
  add_group_units(vectors, 0);
  pack_both_sides(quadrants.lower, net.quadrants.lower, kQuadrantLanes);
  pack_both_sides(quadrants.upper, net.quadrants.upper, vectors);

  vectors.assign(kBoardLanes.begin(), kBoardLanes.end());
  for (int unit = kBoardInputs; unit < kBoardInputs + kGroupUnits; ++unit)
    vectors.push_back({unit, unit + kGroupUnits});
  add_group_units(vectors, kBoardInputs + 2 * kGroupUnits);
  for (int unit = 0; unit < kFirstUnits; ++unit) {
    for (int word = 0; word < kFirstInputs / 4; ++word) {
      for (int byte = 0; byte < 4; ++byte)
        first[word][unit][byte] = net.first.weight(vectors[2 * word + byte % 2][byte / 2], unit);
    }
    first_biases[unit] = static_cast<std::uint16_t>(net.first.biases[unit]);
    for (int next = 0; next < kSecondUnits; ++next)
      second[unit % (kFirstUnits / 2)][next][unit / (kFirstUnits / 2)] =
          net.second.weight(unit, next);
  }
}

}  // namespace amazons
