#include "eval/policy.hpp"

#include <algorithm>

namespace amazons {
namespace {

// Numbers the pairs of naturals without regard to their order.
constexpr int unordered_pair(int a, int b) {
  const int high = std::max(a, b);
  return high * (high + 1) / 2 + std::min(a, b);
}

// The first value of each trait.
constexpr int kQueenClasses = 4;  // 1, 2, further, never
constexpr int kKingClasses = 7;   // 1 to 5, further, never
constexpr int kSightClasses = 15;
constexpr int kAxisClasses = unordered_pair(kSightClasses, 0);
constexpr int kMostMobility = 23;
constexpr int kMostRoom = 23;
constexpr int kKingTrait = kQueenClasses * kQueenClasses;
constexpr int kStraightTrait = kKingTrait + kKingClasses * kKingClasses;
constexpr int kDiagonalTrait = kStraightTrait + kAxisClasses;
constexpr int kShapeTrait = kDiagonalTrait + kAxisClasses;
constexpr int kPlaceTrait = kShapeTrait + 51;  // the shapes of 8 neighbours, up to symmetry
constexpr int kMobilityTrait = kPlaceTrait + unordered_pair(kMaxSide / 2, 0);
constexpr int kRoomTrait = kMobilityTrait + kMostMobility + 1;
static_assert(kRoomTrait + 2 * (kMostRoom + 1) <= kSquareTraits);

// Anticlockwise from east; the first four lead to higher squares.
constexpr std::array<int, 8> kCompass{
    1,  Square::kStride + 1,  Square::kStride,  Square::kStride - 1,
    -1, -Square::kStride - 1, -Square::kStride, -Square::kStride + 1};

// What a ray meets: the number of empty squares, plus one of these for what ends it.
enum SightEnd : std::uint8_t { kWall = 0, kFriend = 16, kFoe = 32, kSightCodes = 48 };

constexpr auto kAxisClass = [] {
  const auto sight_class = [](int sight) { return sight / 16 * 5 + std::min(sight % 16, 4); };
  std::array<std::array<std::uint8_t, kSightCodes>, kSightCodes> table{};
  for (int a = 0; a < kSightCodes; ++a) {
    for (int b = 0; b < kSightCodes; ++b)
      table[a][b] = unordered_pair(sight_class(a), sight_class(b));
  }
  return table;
}();

// By the set of compass directions in which the neighbour is empty.
constexpr auto kShapeClass = [] {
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

// What each square sees in each direction.
class Sights {
 public:
  explicit Sights(const Position& position) {
    const Color mover = position.side_to_move();
    for (const Square square : position.amazons(mover)) entering(square.index()).fill(kFriend);
    for (const Square square : position.amazons(opponent(mover)))
      entering(square.index()).fill(kFoe);
    std::array<std::uint8_t, Square::kSlots> empties;
    int count = 0;
    for (const Square square : position.empty()) empties[count++] = square.index();
    for (int i = 0; i < count; ++i) {
      const int low = empties[i];
      const int high = empties[count - 1 - i];
      for (int up = 0, down = 4; up < 4; ++up, ++down) {
        entering(high)[up] = entering(high + kCompass[up])[up] + 1;
        entering(low)[down] = entering(low + kCompass[down])[down] + 1;
      }
    }
  }

  int from(Square square, int direction) const {
    return cells_[kMargin + square.index() + kCompass[direction]][direction];
  }

 private:
  static constexpr int kMargin = Square::kStride + 1;

  std::array<std::uint8_t, 8>& entering(int index) { return cells_[kMargin + index]; }

  std::array<std::array<std::uint8_t, 8>, Square::kSlots + 2 * kMargin> cells_{};
};

// Adds each square's distance class as a digit of the given weight: 0 is out of reach, 1 is far,
// and the highest is one step away.
template <int Classes, typename Step>
void add_nearness(std::array<std::uint8_t, Square::kSlots>& digits, int weight, Bitboard amazons,
                  Bitboard reachable, Step step) {
  Bitboard seen;
  for (int nearness = Classes - 1; nearness > 0; --nearness) {
    const Bitboard circle = nearness > 1 ? step(amazons | seen) : reachable;
    for (const Square square : circle.without(seen)) digits[square.index()] += weight * nearness;
    seen |= circle;
  }
}

}  // namespace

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

BoardTraits::BoardTraits(const Position& position) {
  const Color mover = position.side_to_move();
  const Bitboard empty = position.empty();
  const ByColor<Bitboard> reachable{position.reachable(Color::kWhite),
                                    position.reachable(Color::kBlack)};
  phase = (reachable.white & reachable.black).count() / 4;

  std::array<std::uint8_t, Square::kSlots> queen{};
  std::array<std::uint8_t, Square::kSlots> king{};
  for (const Color color : kColors) {
    add_nearness<kQueenClasses>(queen, color == mover ? kQueenClasses : 1, position.amazons(color),
                                reachable[color],
                                [&](Bitboard from) { return queen_reach(from, empty); });
    add_nearness<kKingClasses>(king, color == mover ? kKingClasses : 1, position.amazons(color),
                               reachable[color],
                               [&](Bitboard from) { return dilate(from) & empty; });
  }

  const Sights sights(position);
  const int last = position.size().width - 1;
  for (const Square square : empty | position.amazons(mover)) {
    SquareTraits& traits = squares[square.index()];
    int shape = 0;
    for (int axis = 0; axis < 4; ++axis) {
      const int ahead = sights.from(square, axis);
      const int behind = sights.from(square, axis + 4);
      traits[4 + axis] =
          (axis % 2 == 0 ? kStraightTrait : kDiagonalTrait) + kAxisClass[ahead][behind];
      shape |= (static_cast<int>(ahead % 16 != 0) | static_cast<int>(behind % 16 != 0) << 4)
               << axis;
    }
    traits[0] = queen[square.index()];
    traits[1] = kKingTrait + king[square.index()];
    traits[2] = kShapeTrait + kShapeClass[shape];
    traits[3] = kPlaceTrait + unordered_pair(std::min(square.file(), last - square.file()),
                                             std::min(square.rank(), last - square.rank()));
  }

  // An amazon's own square has no distances; her freedom takes their place.
  for (const Square amazon : position.amazons(mover)) {
    const Bitboard beside = dilate(Bitboard(amazon)) & empty;
    const bool enclosed = (beside & reachable[opponent(mover)]).none();
    SquareTraits& traits = squares[amazon.index()];
    traits[0] = kMobilityTrait + std::min(position.landings(amazon).count(), kMostMobility);
    traits[1] = kRoomTrait + (enclosed ? kMostRoom + 1 : 0) +
                std::min((dilate(beside) & empty).count(), kMostRoom);
  }
}

}  // namespace amazons
