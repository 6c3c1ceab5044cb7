#include <boost/test/unit_test.hpp>

#include "engine/notation/fen.hpp"
#include "tests/eval/tested_kernels.hpp"
#include "tests/support/reference_board.hpp"
#include "tests/support/samples.hpp"

namespace amazons::testing {
namespace {

constexpr int kKingStride = 1;
constexpr int kQueenStride = 10;

// Distances by the reference board. Side 0 is to move.
class SlowDistances {
 public:
  SlowDistances(const Position& position, int stride) {
    for (int side = 0; side < 2; ++side) {
      const Color color = side == 0 ? position.side_to_move() : opponent(position.side_to_move());
      for (const Square amazon : position.amazons(color)) {
        const Bitboard her(amazon);
        const Position alone(position.size(), {her, Bitboard()},
                             position.arrows() | position.amazons().without(her), Color::kWhite);
        grids_[side].push_back(ReferenceBoard(to_fen(alone)).distances('Q', stride));
      }
    }
  }

  int of_amazon(int side, int index, Square square) const {
    return grids_[side][index][square.rank()][square.file()];
  }

  std::array<int, kNetAmazons> nearest_first(int side, Square square) const {
    std::array<int, kNetAmazons> distances{};
    for (int i = 0; i < kNetAmazons; ++i) distances[i] = of_amazon(side, i, square);
    std::ranges::sort(distances);
    return distances;
  }

  int of_side(int side, Square square) const { return nearest_first(side, square)[0]; }

  // From 0 for one step up to `far`, or else `never`.
  int ring(int side, Square square, int far, int never) const {
    const int distance = of_side(side, square);
    return distance == ReferenceBoard::kUnreachable ? never : std::min(distance - 1, far);
  }

 private:
  std::array<std::vector<ReferenceBoard::Grid>, 2> grids_;
};

template <typename Holds>
int count_empty(const Position& position, Holds holds) {
  int count = 0;
  for (const Square square : position.empty()) count += holds(square) ? 1 : 0;
  return count;
}

// A run of positions for each size, so that one call to a kernel can take them all.
std::vector<Position> positions_on(BoardSize size) {
  Random random(size.width);
  const Position square = Position::start(std::min(size.width, size.height));
  const Position start(size, {square.amazons(Color::kWhite), square.amazons(Color::kBlack)},
                       Bitboard(), Color::kWhite);
  std::vector<Position> positions;
  for (int i = 0; i < 18; ++i) {
    const int turns = static_cast<int>(random.below(size.width * size.height * 2 / 3));
    positions.push_back(random_game(start, random, turns).position());
  }
  return positions;
}

void check_board_inputs(const Position& position, const NetInputs& inputs) {
  const SlowDistances queen(position, kQueenStride);
  const SlowDistances king(position, kKingStride);
  std::array<int, 25> queen_pairs{};
  std::array<int, 9> king_pairs{};
  for (const Square square : position.empty()) {
    ++queen_pairs[5 * queen.ring(0, square, 3, 4) + queen.ring(1, square, 3, 4)];
    ++king_pairs[3 * king.ring(0, square, 2, 2) + king.ring(1, square, 2, 2)];
  }
  BOOST_REQUIRE(std::equal(queen_pairs.begin(), queen_pairs.end() - 1, inputs.board.begin()));
  BOOST_REQUIRE(std::equal(king_pairs.begin(), king_pairs.end() - 1, inputs.board.begin() + 24));
}

void check_amazon_inputs(const Position& position, const NetInputs& inputs) {
  const SlowDistances queen(position, kQueenStride);
  const SlowDistances king(position, kKingStride);
  for (int i = 0; i < 2 * kNetAmazons; ++i) {
    const int side = i / kNetAmazons;
    const int index = i % kNetAmazons;
    const auto is_contested = [&](Square square) {
      return king.of_side(1 - side, square) != ReferenceBoard::kUnreachable;
    };
    const auto& hers = inputs.amazons[side][index];
    BOOST_REQUIRE_EQUAL(hers[0], count_empty(position, [&](Square square) {
                          return queen.of_amazon(side, index, square) == 1;
                        }));
    BOOST_REQUIRE_EQUAL(hers[9], count_empty(position, [&](Square square) {
                          return queen.of_amazon(side, index, square) <= 2 && is_contested(square);
                        }));
    BOOST_REQUIRE_EQUAL(hers[36], count_empty(position, [&](Square square) {
                          return king.of_amazon(side, index, square) <= 6 &&
                                 king.nearest_first(side, square)[1] > 6 && is_contested(square);
                        }));
  }
}

void check_quadrant_inputs(const Position& position, const NetInputs& inputs) {
  const SlowDistances queen(position, kQueenStride);
  for (int i = 0; i < kGroupSize; ++i) {
    const auto is_inside = [&](int line, int last, bool upper) {
      return 2 * (upper ? last - line : line) <= last;
    };
    BOOST_REQUIRE_EQUAL(inputs.quadrants[i][2],
                        2 * count_empty(position, [&](Square square) {
                          return queen.of_side(0, square) == 1 &&
                                 is_inside(square.file(), position.size().width - 1, i % 2 == 1) &&
                                 is_inside(square.rank(), position.size().height - 1, i >= 2);
                        }));
  }
}

// Up to 4 for the empty squares, plus 5 if a friend ends the ray and 10 if a foe does.
int slow_sight(const Position& position, Square from, int right, int up) {
  for (int length = 0; length < 8; ++length) {
    const int file = from.file() + (length + 1) * right;
    const int rank = from.rank() + (length + 1) * up;
    if (!position.size().contains(file, rank)) return std::min(length, 4);
    const Square square(file, rank);
    if (position.empty().contains(square)) continue;
    if (!position.amazons().contains(square)) return std::min(length, 4);
    return std::min(length, 4) +
           (position.amazons(position.side_to_move()).contains(square) ? 5 : 10);
  }
  return 4;
}

void check_traits(const Position& position, const BoardTraits& traits) {
  const SlowDistances queen(position, kQueenStride);
  const SlowDistances king(position, kKingStride);
  for (const Square square : position.empty()) {
    const auto value = [&](int trait) -> int { return traits.values[trait][square.index()]; };
    const auto second = [&](int side) {
      return std::min(king.nearest_first(side, square)[1] - 1, 5);
    };
    BOOST_REQUIRE_EQUAL(value(kQueenDistances),
                        15 - 4 * queen.ring(0, square, 2, 3) - queen.ring(1, square, 2, 3));
    BOOST_REQUIRE_EQUAL(value(kKingDistances),
                        7 * king.ring(0, square, 5, 6) + king.ring(1, square, 5, 6));
    BOOST_REQUIRE_EQUAL(value(kSecondDistances), 6 * second(0) + second(1));
    int trait = kFirstAxis;
    for (const auto& [right, up] : {std::pair(1, 0), {1, 1}, {0, 1}, {-1, 1}}) {
      const auto [low, high] = std::minmax(
          {slow_sight(position, square, right, up), slow_sight(position, square, -right, -up)});
      BOOST_REQUIRE_EQUAL(value(trait++), high * (high + 1) / 2 + low);
    }
  }
  for (const Square square : position.empty() | position.amazons(position.side_to_move())) {
    for (int trait = 0; trait < kTraits; ++trait)
      BOOST_REQUIRE(traits.values[trait][square.index()] < kTraitValues[trait]);
  }
}

BOOST_AUTO_TEST_SUITE(network_inputs)

BOOST_AUTO_TEST_CASE(every_kernel_counts_what_the_reference_board_does) {
  for (const BoardSize size : {BoardSize{7, 7}, {8, 8}, {10, 10}, {9, 6}}) {
    const std::vector<Position> positions = positions_on(size);
    for (const NamedKernel& named : tested_kernels()) {
      const Kernel& kernel = *named.kernel;
      std::vector<NetInputs> inputs(positions.size());
      kernel.net_inputs(positions, inputs);
      for (std::size_t i = 0; i < positions.size(); ++i) {
        BOOST_TEST_INFO_SCOPE(to_fen(positions[i]));
        check_board_inputs(positions[i], inputs[i]);
        check_amazon_inputs(positions[i], inputs[i]);
        check_quadrant_inputs(positions[i], inputs[i]);
        BoardTraits traits;
        kernel.find_traits(positions[i], traits);
        check_traits(positions[i], traits);
      }
    }
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace amazons::testing
