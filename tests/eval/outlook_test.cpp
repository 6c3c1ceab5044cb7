#include <boost/test/unit_test.hpp>
#include <cstdlib>

#include "tests/eval/slow_counts.hpp"
#include "tests/eval/tested_kernels.hpp"

namespace amazons::testing {
namespace {

int files_apart(Square a, Square b) { return std::abs(a.file() - b.file()); }
int ranks_apart(Square a, Square b) { return std::abs(a.rank() - b.rank()); }
int steps_apart(Square a, Square b) { return std::max(files_apart(a, b), ranks_apart(a, b)); }

Bitboard those(const Bitboard& squares, auto holds) {
  Bitboard chosen;
  for (const Square square : squares) {
    if (holds(square)) chosen |= Bitboard(square);
  }
  return chosen;
}

// Those of `among` that are in `from` or touch it.
Bitboard beside(const Bitboard& from, const Bitboard& among) {
  return those(among, [&](Square square) {
    return those(from, [&](Square other) { return steps_apart(square, other) <= 1; }).count() > 0;
  });
}

// The empty squares whose neighbours in `space` do not all hang together.
Bitboard necks_of(const Position& position, const Bitboard& space) {
  return those(position.empty(), [&](Square square) {
    const Bitboard ring = beside(Bitboard(square), space).without(Bitboard(square));
    if (ring.count() == 0) return false;
    Bitboard group(*ring.begin());
    for (int step = 0; step < 4; ++step) group = beside(beside(group, ring), ring);
    return group != ring;
  });
}

// The outlook's inputs by their definitions, a square at a time. Side 0 is to move.
class SlowOutlook {
 public:
  explicit SlowOutlook(const Position& position)
      : position_(position),
        empty_(position.empty()),
        queen_(position, kQueenStride),
        king_(position, kKingStride),
        contested_(within(king_, 0, 100) & within(king_, 1, 100)),
        bottlenecks_(necks_of(position, empty_)),
        necks_(necks_of(position, empty_ | position.amazons())) {
    for (int side = 0; side < 2; ++side) {
      for (const Square square : team(side)) {
        const int index = static_cast<int>(amazons_[side].size());
        const Bitboard moves = within(queen_, side, index, 1);
        amazons_[side].push_back({square, moves, gain(side, moves)});
      }
    }
  }

  std::vector<int> inputs(int side, int index) const {
    const Amazon& her = amazons_[side][index];
    Bitboard friends_gain;
    Bitboard threatened;
    for (int i = 0; i < kNetAmazons; ++i) {
      if (i != index) friends_gain |= amazons_[side][i].gain;
      threatened |= amazons_[1 - side][i].gain;
    }
    const Bitboard nearest = those(within(king_, side, index, 6), [&](Square square) {
      return king_.of_amazon(side, index, square) < king_.nearest_first(side, square)[1];
    });
    const Bitboard held_twice = those(empty_, [&](Square square) {
      return king_.nearest_first(side, square)[1] < std::min(king_.of_side(1 - side, square), 7);
    });
    const Bitboard exposed = nearest & within(queen_, 1 - side, 2);
    const Bitboard blocks = within(queen_, side, index, 2) & within(king_, 1 - side, 1);
    const auto is_shared = [&](Square square) {
      return queen_.nearest_first(side, square)[1] <= 2;
    };
    return {her.gain.count(),
            (her.gain & friends_gain).count(),
            clear_reach(side),
            (nearest & threatened).count(),
            (nearest & claimed(side)).without(held_twice).count(),
            exposed.count(),
            beside(within(queen_, 1 - side, 1), nearest).count(),
            2 * (bottlenecks_ & exposed).count(),
            2 * (bottlenecks_ & within(king_, side, index, 1)).count(),
            2 * (bottlenecks_ & within(king_, side, index, 2)).count(),
            2 * (necks_ & her.moves).count(),
            2 * blocks.count(),
            2 * those(blocks, is_shared).count(),
            8 * beside(Bitboard(her.square), team(1 - side)).count(),
            of_nearest_foe(side, her.square, &Amazon::moves),
            of_nearest_foe(side, her.square, &Amazon::gain)};
  }

 private:
  struct Amazon {
    Square square;
    Bitboard moves;
    Bitboard gain;
  };

  Bitboard team(int side) const {
    const Color mover = position_.side_to_move();
    return position_.amazons(side == 0 ? mover : opponent(mover));
  }

  Bitboard within(const SlowDistances& by, int side, int steps) const {
    return those(empty_, [&](Square square) { return by.of_side(side, square) <= steps; });
  }

  Bitboard within(const SlowDistances& by, int side, int index, int steps) const {
    return those(empty_, [&](Square square) { return by.of_amazon(side, index, square) <= steps; });
  }

  Bitboard claimed(int side) const {
    return those(contested_, [&](Square square) {
      return king_.of_side(side, square) < std::min(king_.of_side(1 - side, square), 9);
    });
  }

  Bitboard gain(int side, const Bitboard& moves) const {
    Bitboard ahead = moves;
    Bitboard reached = moves;
    for (int steps = 1; steps <= 4; ++steps) {
      reached = beside(reached, empty_);
      ahead |= reached.without(within(king_, 1 - side, steps));
    }
    return (ahead & contested_).without(claimed(side));
  }

  int clear_reach(int side) const {
    const Position fenced(position_.size(), {team(side), team(1 - side)},
                          position_.arrows() | beside(team(1 - side), empty_), Color::kWhite);
    return (within(SlowDistances(fenced, kQueenStride), 0, 2) & contested_).count();
  }

  int of_nearest_foe(int side, Square square, Bitboard Amazon::*figure) const {
    std::vector<std::pair<int, int>> foes;
    for (const Amazon& foe : amazons_[1 - side]) {
      foes.emplace_back(files_apart(square, foe.square) + ranks_apart(square, foe.square) +
                            steps_apart(square, foe.square),
                        (foe.*figure).count());
    }
    return std::ranges::min(foes).second;
  }

  Position position_;
  Bitboard empty_;
  SlowDistances queen_;
  SlowDistances king_;
  Bitboard contested_;
  Bitboard bottlenecks_;
  Bitboard necks_;
  std::array<std::vector<Amazon>, 2> amazons_;
};

BOOST_AUTO_TEST_SUITE(outlook)

BOOST_AUTO_TEST_CASE(every_kernel_counts_what_the_definitions_say) {
  for (const BoardSize size : {BoardSize{7, 7}, {8, 8}, {10, 10}, {9, 6}}) {
    for (const Position& position : positions_on(size)) {
      BOOST_TEST_INFO_SCOPE(to_fen(position));
      const SlowOutlook slow(position);
      for (int i = 0; i < 2 * kNetAmazons; ++i) {
        const std::vector<int> expected = slow.inputs(i / kNetAmazons, i % kNetAmazons);
        for (const NamedKernel& named : tested_kernels()) {
          NetInputs inputs;
          named.kernel->net_inputs({&position, 1}, {&inputs, 1});
          const auto& hers = inputs.amazons[i / kNetAmazons][i % kNetAmazons];
          BOOST_TEST_REQUIRE(std::vector<int>(hers.begin() + kReachInputs, hers.end()) == expected,
                             boost::test_tools::per_element());
        }
      }
    }
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace amazons::testing
