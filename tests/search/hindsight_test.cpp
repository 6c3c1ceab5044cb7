#include "search/hindsight.hpp"

#include <boost/test/unit_test.hpp>
#include <vector>

#include "engine/movegen.hpp"

namespace amazons {
namespace {

// Three moves that evaluate to 0.3, 0.2 and 0.1 squares.
struct ThreeMoves {
  ThreeMoves() {
    for (int i = 0; i < 3; ++i) {
      const Score score(30 - 10 * i);
      const Candidate candidate{{legal[i], 0},
                                {score, Score(100)},
                                score,
                                score.hundredths() * kPriorityPerHundredth - i};
      moves.push_back(candidate);
    }
    tuning.hindsight = 50;
    tuning.depth_bonus = 6;
  }

  void store(int index, Score score, int depth) {
    table.store(position.after(legal[index]).hash(), {Move(), Bound::kExact, -score, depth});
  }

  bool sorts_as(const std::vector<int>& order) {
    apply_hindsight(moves, position, table, tuning);
    return std::ranges::equal(moves, order, {}, &Candidate::move, [&](int i) { return legal[i]; });
  }

  Position position = Position::start(6);
  std::vector<Move> legal = legal_moves(position);
  std::vector<Candidate> moves;
  HashTable table{1 << 16};
  Tuning tuning;
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(hindsight, ThreeMoves)

BOOST_AUTO_TEST_CASE(moves_that_were_never_searched_keep_their_order) {
  BOOST_TEST(sorts_as({0, 1, 2}));
}

BOOST_AUTO_TEST_CASE(a_move_goes_half_way_to_its_stored_score) {
  store(0, Score(-70), kPly);
  BOOST_TEST(sorts_as({1, 2, 0}));
  BOOST_TEST(moves.back().hindsight.hundredths() == -50);
  BOOST_TEST(moves.back().evaluation.score.hundredths() == 30);
}

BOOST_AUTO_TEST_CASE(a_move_that_was_searched_deeply_rises) {
  store(2, Score(10), 3 * kPly);
  BOOST_TEST(sorts_as({0, 2, 1}));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace amazons
