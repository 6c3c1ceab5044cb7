#include "search/endgame/solver.hpp"

#include <boost/test/unit_test.hpp>
#include <sstream>

#include "engine/notation/fen.hpp"
#include "engine/support/text.hpp"
#include "engine/symmetry.hpp"
#include "search/endgame/proof_table.hpp"
#include "tests/support/outside.hpp"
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

BOOST_AUTO_TEST_SUITE(solving)

OUTSIDE_TEST_CASE(positions_solved_by_others, "cases/solved-mcgs.jsonl") {
  Solver solver;
  std::istringstream lines(file_text(shared_path("cases/solved-mcgs.jsonl").value()));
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

// The published winners, as in docs/endings.md.
BOOST_AUTO_TEST_CASE(published_small_starts) {
  for (const auto& [fen, winner] : {std::pair("1qq1/q2q/Q2Q/1QQ1 w", Color::kBlack),
                                    std::pair("1q1q1/q3q/Q3Q/1Q1Q1 w", Color::kWhite),
                                    std::pair("1qq1/q2q/4/Q2Q/1QQ1 w", Color::kBlack),
                                    std::pair("1q1q1/q3q/5/Q3Q/1Q1Q1 w", Color::kWhite)}) {
    const Position start = parse_fen(fen);
    const Outcome outcome = Solver().solve_winner(start);
    BOOST_TEST((outcome.winner == winner), fen);
    if (winner != Color::kWhite) continue;
    BOOST_TEST((Solver().solve_winner(start.after(outcome.move)).winner == winner), fen);
  }
}

BOOST_AUTO_TEST_CASE(a_proof_serves_for_the_same_fight_moved_turned_or_in_other_colours) {
  const Position fight = diagram("B..#.|.B..W|#..W.|..#..");
  Solver solver;
  const Outcome first = solver.solve_winner(fight);
  BOOST_REQUIRE(first.winner && first.steps > 5000);
  for (const Symmetry symmetry : kSymmetries) {
    const Position turned = symmetry.apply(fight);
    const auto moved = [](Bitboard squares) {
      return Bitboard(squares.bits() << Square(4, 3).index());
    };
    const Position image(
        {}, {moved(turned.amazons(Color::kBlack)), moved(turned.amazons(Color::kWhite))},
        kFrame.without(moved(turned.empty() | turned.amazons())), Color::kBlack);
    const Outcome outcome = solver.solve_winner(image);
    BOOST_TEST((outcome.winner == opponent(*first.winner)));
    BOOST_TEST(outcome.steps < first.steps / 4);
  }
}

BOOST_AUTO_TEST_CASE(the_table_keeps_its_proofs_as_it_grows_and_tells_keys_apart) {
  ProofTable table(1 << 20);
  Meter meter({});
  BOOST_REQUIRE(table.grow(meter));
  const auto key = [](std::uint64_t number) { return Fingerprint().with(number); };
  for (int i = 0; i < 100; ++i) {
    table.store(key(i), ProofTable::Entry::of(i - 50, false), 1);
    table.store(key(i), ProofTable::Entry::of(i - 48, true), 1);
  }
  const std::size_t first_capacity = table.capacity();
  while (table.grow(meter)) {
  }
  BOOST_TEST((first_capacity < table.capacity() && table.capacity() * 16 <= 1 << 20));
  for (int i = 0; i < 100; ++i) {
    const ProofTable::Entry entry = table.find(key(i));
    BOOST_TEST((entry.fails_up_to == i - 50 && entry.succeeds_from == i - 48));
    const Fingerprint twin{key(i).first, ~key(i).second};
    BOOST_TEST(table.find(twin).fails_up_to == ProofTable::Entry().fails_up_to);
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
