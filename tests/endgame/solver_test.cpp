#include "search/endgame/solver.hpp"

#include <boost/test/unit_test.hpp>
#include <sstream>

#include "engine/notation/fen.hpp"
#include "engine/support/text.hpp"
#include "tests/endgame/brute_force.hpp"
#include "tests/support/samples.hpp"

namespace amazons::testing {
namespace {

// Adds a corridor on the j-file, which gives White `moves` optional moves, or Black if negative.
Position with_corridor(const Position& position, int moves) {
  ByColor<Bitboard> amazons{position.amazons(Color::kWhite), position.amazons(Color::kBlack)};
  Bitboard open = position.empty() | position.amazons();
  for (int rank = 0; rank <= std::abs(moves); ++rank) open |= Bitboard(Square(9, 9 - rank));
  amazons[moves > 0 ? Color::kWhite : Color::kBlack] |= Bitboard(Square(9, 9));
  return {BoardSize{}, amazons, kFrame.without(open), position.side_to_move()};
}

Position random_ending(Random& random) {
  const auto up_to = [&](int most) { return 1 + static_cast<int>(random.below(most)); };
  const int empty = up_to(9);
  return random_patch(random, empty, {up_to(empty < 8 ? 3 : 2), up_to(2)});
}

void check_margin(const Position& position, const Margin& margin, BruteForce& brute) {
  BOOST_REQUIRE(margin.lower <= brute.margin(position) && brute.margin(position) <= margin.upper);
  BOOST_REQUIRE_EQUAL(margin.move.exists(), !position.is_over());
  if (position.is_over()) return;
  BOOST_REQUIRE(position.is_legal(margin.move));
  BOOST_REQUIRE(-brute.margin(position.after(margin.move)) >= margin.lower);
}

void check_outcome(const Position& position, const Outcome& outcome, BruteForce& brute) {
  BOOST_REQUIRE(outcome.winner || !outcome.move.exists());
  if (!outcome.winner) return;
  const bool wins = brute.margin(position) > Score();
  BOOST_REQUIRE_EQUAL(outcome.winner == position.side_to_move(), wins);
  BOOST_REQUIRE(position.is_over() || position.is_legal(outcome.move));
  BOOST_REQUIRE(!wins || brute.margin(position.after(outcome.move)) < Score());
}

BOOST_AUTO_TEST_SUITE(solving)

BOOST_AUTO_TEST_CASE(positions_solved_by_others) {
  const auto path = shared_path("cases/solved-mcgs.jsonl");
  if (!path) return;
  Solver solver;
  std::istringstream lines(file_text(*path));
  int cases = 0;
  for (std::string line; std::getline(lines, line); ++cases) {
    const std::vector<std::string_view> fields = split(line, '"');
    const Color winner = fields.at(7) == "white" ? Color::kWhite : Color::kBlack;
    BOOST_TEST((solver.solve_winner(parse_fen(fields.at(3))).winner == winner), line);
  }
  BOOST_TEST(cases == 286);
}

// Lieberum, "An evaluation function for the game of amazons", figures 12 to 14, then Mueller and
// Tegos, figures 15 and 16. Once Black has White's lead in optional moves, the first to move loses.
BOOST_AUTO_TEST_CASE(published_zugzwangs_and_blockers) {
  const std::vector<std::pair<int, const char*>> cases{
      {0, "#.W#|.##.|#.B#"},
      {0, "....##...|####WB###|....##.##"},
      {2, "#..|.##|#W#|B#.|.##"},
      {1, "##.#|..##|##W#|#B#.|#.##"},
      {1, "#..|.##|#W#|B#.|.##|.##"},
      {-4, "..####|...###|.#####|#..###|###B##|###W##|##.#.#|#.###."},
      {-4, "..####|...###|.#####|#..###|###BW#|###W##|##.#.#|#.###."},
      {0, "...######|...######|..#WB....|###.##...|###.###..|###.#####"}};
  Solver solver;
  for (const auto& [lead, rows] : cases) {
    for (const Color first : kColors) {
      const Position position = with_corridor(diagram(rows, first), -lead);
      BOOST_TEST((solver.solve_winner(position).winner == opponent(first)), rows);
    }
  }
}

BOOST_AUTO_TEST_CASE(published_small_starts) {
  BOOST_TEST((Solver().solve_winner(Position::start(4)).winner == Color::kBlack));
  const Position wider = diagram(".B.B.|B...B|W...W|.W.W.");
  const Outcome outcome = Solver().solve_winner(wider);
  BOOST_REQUIRE(outcome.winner == Color::kWhite);
  BOOST_TEST((Solver().solve_winner(wider.after(outcome.move)).winner == Color::kWhite));
}

BOOST_AUTO_TEST_CASE(answers_agree_with_brute_force_under_any_budget) {
  Random random(4);
  Solver solver(1);
  for (int round = 0; round < 500; ++round) {
    const Position position = random_ending(random);
    BruteForce brute;
    BOOST_TEST_CONTEXT(to_fen(position)) {
      for (const Budget& budget : {Budget{.steps = random.below(300)}, Budget{}}) {
        check_outcome(position, solver.solve_winner(position, budget), brute);
        check_margin(position, solver.solve_margin(position, budget), brute);
      }
      BOOST_REQUIRE(solver.solve_winner(position).winner.has_value());
      BOOST_REQUIRE(solver.solve_margin(position).is_exact());
    }
  }
}

BOOST_AUTO_TEST_CASE(spare_moves_on_both_sides_cancel_in_the_margin) {
  Random random(5);
  Solver solver(1);
  for (int round = 0; round < 300; ++round) {
    const Position fight =
        random_game(diagram("W.W#..#.#B|..B##.#.#.|###.W.B##."), random, 5).position();
    BruteForce brute;
    BOOST_TEST_CONTEXT(to_fen(fight)) {
      const Margin margin = solver.solve_margin(fight);
      BOOST_REQUIRE(margin.is_exact());
      check_margin(fight, margin, brute);
    }
  }
}

BOOST_AUTO_TEST_CASE(a_spent_budget_proves_nothing_but_leaves_a_legal_move) {
  const std::atomic<bool> stop = true;
  const Position start = Position::start();
  for (const Budget& budget : {Budget{.steps = 0}, Budget{.steps = 20'000}, Budget{.stop = &stop},
                               Budget{.deadline = std::chrono::steady_clock::now()}}) {
    BOOST_TEST(!Solver().solve_winner(start, budget).winner);
    const Margin margin = Solver().solve_margin(start, budget);
    BOOST_TEST((margin.lower < Score() && margin.upper > Score()));
    BOOST_TEST(start.is_legal(margin.move));
  }
}

BOOST_AUTO_TEST_CASE(a_blocker_keeps_the_door_shut_without_any_search) {
  const Position position = diagram("....W#|#####B");
  const Move move = Solver().solve_margin(position, {.steps = 0}).move;
  BOOST_TEST((position.is_legal(move) && move.arrow == move.from));
}

BOOST_AUTO_TEST_CASE(only_small_fights_are_worth_solving) {
  BOOST_TEST(!is_worth_solving(Position::start(), 1'000'000'000));
  BOOST_TEST(is_worth_solving(diagram("W..B|#..#"), 10'000));
  BOOST_TEST(is_worth_solving(diagram("W..#..B"), 100));
}

BOOST_AUTO_TEST_CASE(a_cleared_solver_repeats_a_new_one) {
  Random random(6);
  Solver used(1);
  for (int round = 0; round < 20; ++round) {
    const Position position = random_game(Position::start(6), random, 12).position();
    const Margin expected = Solver(1).solve_margin(position, {.steps = 30'000});
    used.solve_margin(position, {.steps = 10'000});
    used.clear();
    const Margin margin = used.solve_margin(position, {.steps = 30'000});
    BOOST_TEST((margin.lower == expected.lower && margin.upper == expected.upper &&
                margin.move == expected.move && margin.steps == expected.steps));
    used.clear();
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace amazons::testing
