#include <algorithm>
#include <boost/test/unit_test.hpp>

#include "engine/puzzles/checkers.hpp"
#include "engine/puzzles/crag.hpp"
#include "engine/puzzles/puzzle_error.hpp"
#include "engine/puzzles/rooks.hpp"
#include "engine/puzzles/trail.hpp"
#include "engine/puzzles/trail_order.hpp"
#include "tests/puzzles/oracles.hpp"

namespace amazons::testing {
namespace {

// The chain is replayed.
puzzles::CaptureChain legal_chain(const CheckersBoard& board, const puzzles::Allowance& allowance) {
  puzzles::CaptureChain chain = longest_capture(board.side, board.king, board.men, allowance);
  BOOST_TEST(is_legal_chain(board, chain.landings));
  return chain;
}

int proved_captures(const CheckersBoard& board) {
  const puzzles::CaptureChain chain = legal_chain(board, {});
  BOOST_TEST(chain.proved());
  return chain.upper_bound;
}

puzzles::Cell random_puzzle_cell(int side, Random& random) {
  return {static_cast<int>(random.below(side)), static_cast<int>(random.below(side))};
}

// Within reach of brute force. The stray men block landing squares, repeat or do nothing.
CheckersBoard small_checkers(Random& random) {
  const int side = 1 + static_cast<int>(random.below(16));
  const double density = (side <= 11 ? 0.7 : 0.45) + 0.3 * random.fraction();
  CheckersBoard board = random_checkers(side, density, random);
  for (std::size_t strays = random.below(side); strays > 0; --strays) {
    board.men.push_back(random_puzzle_cell(side, random));
  }
  std::erase(board.men, board.king);
  return board;
}

BOOST_AUTO_TEST_SUITE(puzzle_solvers)

BOOST_AUTO_TEST_CASE(checkers_agrees_with_brute_force) {
  Random random(1);
  for (int trial = 0; trial < 3000; ++trial) {
    const CheckersBoard board = small_checkers(random);
    BOOST_TEST(proved_captures(board) == brute_force_captures(board), "trial " << trial);
  }
}

// Pairing proves most small boards, which would leave the search untested.
BOOST_AUTO_TEST_CASE(the_trail_search_alone_brackets_brute_force_at_every_beam) {
  Random random(2);
  for (int trial = 0; trial < 600; ++trial) {
    const CheckersBoard board = small_checkers(random);
    const int answer = brute_force_captures(board);
    puzzles::TrailProblem problem{reachable_jumps(board.side, board.king, board.men), {}};
    problem.bonus.resize(problem.graph.size());
    const puzzles::VertexOrder order =
        trial % 2 == 0 ? sweep_order(problem.graph) : tailored_order(problem.graph, 4, {});
    for (const std::size_t beam : {1, 4, 100'000}) {
      const puzzles::TrailFindings found = search_trail(problem, order.vertices, 0, beam, {});
      const int length =
          found.trail ? std::ssize(euler_trail(problem.graph, found.trail->edges)) : 0;
      BOOST_TEST((length <= answer && answer <= found.upper_bound), "trial " << trial);
      BOOST_TEST(found.wider_may_help == (length < found.upper_bound));
      if (beam > 4) BOOST_TEST(length == found.upper_bound);
    }
  }
}

BOOST_AUTO_TEST_CASE(checkers_bounds_hold_wherever_the_allowance_ends) {
  Random random(3);
  int unproved = 0;
  for (int trial = 0; trial < 40; ++trial) {
    const CheckersBoard board =
        trial % 4 == 0 ? checkers_rooms(2, random) : random_checkers(32, 0.75, random);
    const int answer = proved_captures(board);
    for (int effort = 1; effort < 2000; effort *= 3) {
      int polls = 0;
      const puzzles::Allowance brief{.should_stop = [&] { return ++polls >= effort; }};
      const puzzles::Allowance cramped{.bytes = std::size_t{100} * effort};
      for (const puzzles::Allowance& allowance : {brief, cramped}) {
        const puzzles::CaptureChain chain = legal_chain(board, allowance);
        BOOST_TEST(std::ssize(chain.landings) <= answer);
        BOOST_TEST(chain.upper_bound >= answer);
        if (!chain.proved()) ++unproved;
      }
    }
  }
  BOOST_TEST(unproved > 100);
}

// The mirror image is searched in another order, with other pairings.
BOOST_AUTO_TEST_CASE(large_checkers_boards_agree_with_their_mirror_images) {
  Random random(4);
  for (const double density : {0.6, 0.7, 0.8, 0.9, 0.95, 1.0}) {
    CheckersBoard board = random_checkers(44, density, random);
    const int answer = proved_captures(board);
    board.king.x = board.side - 1 - board.king.x;
    for (puzzles::Cell& man : board.men) man.x = board.side - 1 - man.x;
    BOOST_TEST(proved_captures(board) == answer);
  }
}

BOOST_AUTO_TEST_CASE(a_very_long_chain_reaches_the_far_corner_of_the_largest_board) {
  constexpr int kJumps = 200'000;
  const int first = puzzles::kMaxSide - 1 - 2 * kJumps;
  CheckersBoard board{puzzles::kMaxSide, {first, first}, {}};
  for (int at = first + 1; at < board.side; at += 2) board.men.push_back({at, at});
  BOOST_TEST(proved_captures(board) == kJumps);
}

BOOST_AUTO_TEST_CASE(a_full_board_too_wide_to_search_is_proved_by_pairing) {
  // Every landing square has two or four men around it, so one circuit takes them all.
  CheckersBoard board{201, {0, 2}, {}};
  for (int i = 0; i < 100 * 100; ++i) board.men.push_back({1 + i / 100 * 2, 1 + i % 100 * 2});
  BOOST_TEST(proved_captures(board) == 100 * 100);
}

BOOST_AUTO_TEST_CASE(rooks_agree_with_brute_force) {
  Random random(5);
  for (int trial = 0; trial < 3000; ++trial) {
    RooksBoard board{1 + static_cast<int>(random.below(12)), {}, {}};
    for (std::size_t count = random.below(30); count > 0; --count) {
      (random.below(2) == 0 ? board.friends : board.enemies)
          .push_back(random_puzzle_cell(board.side, random));
    }
    for (const puzzles::Cell cell : board.enemies) std::erase(board.friends, cell);
    BOOST_TEST(count_safe_squares(board.side, board.friends, board.enemies) ==
               brute_force_safe_squares(board));
  }
}

BOOST_AUTO_TEST_CASE(many_rooks_on_the_largest_board_match_known_counts) {
  const auto count = [](int lines) {
    const RooksBoard board = scattered_rooks(100'000, lines);
    return count_safe_squares(board.side, board.friends, board.enemies);
  };
  BOOST_TEST(count(puzzles::kMaxSide) == 999900006839624695);
  BOOST_TEST(count(1000) == 999998507870550326);
}

BOOST_AUTO_TEST_CASE(all_216_rolls_get_their_best_category) {
  for (int i = 0; i < 216; ++i) {
    const puzzles::Roll roll{1 + i / 36, 1 + i / 6 % 6, 1 + i % 6};
    const puzzles::ScoredRoll best = puzzles::best_category(roll);
    BOOST_TEST(best.score == brute_force_crag({&roll, 1}));
    BOOST_TEST(best.score == crag_score(roll, name_of(best.category)));
  }
}

BOOST_AUTO_TEST_CASE(crag_sheets_agree_with_brute_force) {
  Random random(6);
  for (int trial = 0; trial < 150; ++trial) {
    // Rolls drawn from a few compete for the same categories.
    std::vector<puzzles::Roll> pool(3);
    for (puzzles::Roll& roll : pool) {
      for (int& die : roll) die = 1 + static_cast<int>(random.below(6));
    }
    std::vector<puzzles::Roll> rolls(trial % 5);
    for (puzzles::Roll& roll : rolls) roll = random.pick(pool);
    const puzzles::ScoreSheet sheet = puzzles::best_sheet(rolls);
    BOOST_TEST(sheet.total == brute_force_crag(rolls));
    int total = 0;
    std::set<puzzles::Category> used;
    for (std::size_t i = 0; i < rolls.size(); ++i) {
      BOOST_TEST(used.insert(sheet.rolls[i].category).second);
      total += crag_score(rolls[i], name_of(sheet.rolls[i].category));
    }
    BOOST_TEST(total == sheet.total);
  }
}

BOOST_AUTO_TEST_CASE(the_solvers_check_their_own_input) {
  const std::vector<puzzles::Cell> outside{{0, 8}};
  const std::vector<puzzles::Cell> crowd(puzzles::kMaxPieces + 1);
  BOOST_CHECK_THROW(puzzles::longest_capture(0, {}, {}), puzzles::PuzzleError);
  BOOST_CHECK_THROW(puzzles::longest_capture(8, {-1, 0}, {}), puzzles::PuzzleError);
  BOOST_CHECK_THROW(puzzles::longest_capture(8, {}, outside), puzzles::PuzzleError);
  BOOST_CHECK_THROW(puzzles::longest_capture(8, {1, 1}, crowd), puzzles::PuzzleError);
  BOOST_CHECK_THROW(puzzles::count_safe_squares(puzzles::kMaxSide + 1, {}, {}),
                    puzzles::PuzzleError);
  BOOST_CHECK_THROW(puzzles::count_safe_squares(8, outside, {}), puzzles::PuzzleError);
  BOOST_CHECK_THROW(puzzles::count_safe_squares(8, {}, outside), puzzles::PuzzleError);
  BOOST_CHECK_THROW(puzzles::count_safe_squares(8, crowd, {}), puzzles::PuzzleError);
  BOOST_CHECK_THROW(puzzles::best_category({1, 2, 7}), puzzles::PuzzleError);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace amazons::testing
