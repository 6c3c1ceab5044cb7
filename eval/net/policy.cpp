#include "eval/net/policy.hpp"

#include <algorithm>
#include <bit>

namespace amazons {
namespace {

// Numbers the pairs of naturals without regard to their order.
constexpr int unordered_pair(int a, int b) {
  const int high = std::max(a, b);
  return high * (high + 1) / 2 + std::min(a, b);
}

constexpr TraitGrid by_square(int per_file, int per_rank) {
  TraitGrid grid{};
  for (int index = 0; index < Square::kSlots; ++index)
    grid[index] = index % Square::kStride * per_file + index / Square::kStride * per_rank;
  return grid;
}

template <typename Value>
constexpr ByOffset by_offset(Value value) {
  ByOffset table{};
  for (int up = 1 - kMaxSide; up < kMaxSide; ++up) {
    for (int right = 1 - kMaxSide; right < kMaxSide; ++right)
      table[kWideCentre + up * kWideStride + right] = value(right, up);
  }
  return table;
}

// Anticlockwise from east.
constexpr int direction_of(int right, int up) {
  constexpr std::array<std::array<int, 3>, 3> kBySigns{{{5, 6, 7}, {4, 0, 0}, {3, 2, 1}}};
  return kBySigns[1 + (up > 0) - (up < 0)][1 + (right > 0) - (right < 0)];
}

}  // namespace

constexpr std::array<std::uint8_t, 256> kShapeClasses = [] {
  std::array<std::uint8_t, 256> table{};
  std::uint8_t classes = 0;
  for (int shape = 0; shape < 256; ++shape) {
    std::uint8_t mirrored = 0;
    for (int bit = 0; bit < 8; ++bit) mirrored |= (shape >> bit & 1) << (-bit & 7);
    int least = shape;
    for (int turn = 0; turn < 8; turn += 2) {
      least = std::min<int>(
          {least, std::rotl(static_cast<std::uint8_t>(shape), turn), std::rotl(mirrored, turn)});
    }
    table[shape] = least == shape ? classes++ : table[least];
  }
  return table;
}();

constexpr TraitGrid kFiles = by_square(1, 0);
constexpr TraitGrid kRanks = by_square(0, 1);
constexpr TraitGrid kWidePlaces = by_square(1, kWideStride);

constexpr ByOffset kOffsetClasses = by_offset(
    [](int right, int up) { return unordered_pair(std::max(right, -right), std::max(up, -up)); });

constexpr ByOffset kDirections = by_offset(direction_of);

constexpr std::array<ByOffset, 8> kTurnClasses = [] {
  std::array<ByOffset, 8> tables{};
  for (int step = 0; step < 8; ++step) {
    tables[step] = by_offset([step](int right, int up) {
      const int shot = direction_of(right, up);
      const int angle = std::min((shot - step) & 7, (step - shot) & 7);
      return (shot % 2 * 5 + angle) * kMaxSide + std::max({right, -right, up, -up});
    });
  }
  return tables;
}();

}  // namespace amazons
