#include <boost/test/unit_test.hpp>

#include "tests/eval/slow_counts.hpp"
#include "tests/eval/tested_kernels.hpp"

namespace amazons::testing {
namespace {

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
