#include "eval/net/policy.hpp"

#include <algorithm>

namespace amazons {
namespace {

// Numbers the pairs of naturals without regard to their order.
constexpr int unordered_pair(int a, int b) {
  const int high = std::max(a, b);
  return high * (high + 1) / 2 + std::min(a, b);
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

constexpr std::array<TraitGrid, kMaxSide + 1> kPlaces = [] {
  std::array<TraitGrid, kMaxSide + 1> places{};
  for (int side = 1; side <= kMaxSide; ++side) {
    const auto from_edge = [side](int line) { return std::min(line, side - 1 - line); };
    for (const Square square : Bitboard::rectangle({side, side})) {
      places[side][square.index()] =
          unordered_pair(from_edge(square.file()), from_edge(square.rank()));
    }
  }
  return places;
}();

constexpr SquarePairs kSquarePairs = [] {
  constexpr std::array<std::array<std::uint8_t, 3>, 3> kDirections{
      {{5, 6, 7}, {4, 0, 0}, {3, 2, 1}}};
  SquarePairs pairs{};
  for (int a = 0; a < Square::kSlots; ++a) {
    for (int b = 0; b < Square::kSlots; ++b) {
      const int right = b % Square::kStride - a % Square::kStride;
      const int up = b / Square::kStride - a / Square::kStride;
      const int across = right < 0 ? -right : right;
      const int along = up < 0 ? -up : up;
      pairs[a][b] = {static_cast<std::uint8_t>(unordered_pair(across, along)),
                     kDirections[1 + (up > 0) - (up < 0)][1 + (right > 0) - (right < 0)],
                     static_cast<std::uint8_t>(across > along ? across : along)};
    }
  }
  return pairs;
}();

}  // namespace amazons
