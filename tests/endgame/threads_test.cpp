#include <boost/test/unit_test.hpp>
#include <stop_token>

#include "engine/notation/fen.hpp"
#include "search/endgame/solver.hpp"
#include "tests/support/samples.hpp"

namespace amazons::testing {
namespace {

BOOST_AUTO_TEST_SUITE(solver_threads)

BOOST_AUTO_TEST_CASE(threads_change_no_answer) {
  Random random(8);
  int long_proofs = 0;
  while (long_proofs < 12) {
    const Position position =
        random_game(parse_fen("1q1q1/q3q/5/Q3Q/1Q1Q1 w"), random, 6 + random.below(3)).position();
    const Outcome alone = Solver().solve_winner(position, {.steps = 200'000});
    if (!alone.winner || alone.steps < 40'000) continue;  // the helpers come in late
    Solver team(SolverSettings{1, 2 + long_proofs++ % 3});
    const Outcome together = team.solve_winner(position);
    BOOST_TEST((together.winner == alone.winner), to_fen(position));
    BOOST_REQUIRE(position.is_legal(together.move));
    if (alone.winner != position.side_to_move()) continue;
    BOOST_TEST((Solver().solve_winner(position.after(together.move)).winner == alone.winner));
  }
}

BOOST_AUTO_TEST_CASE(threads_change_no_margin) {
  const Position position = diagram("B..#.|.B..W|#..W.|#.#..");
  const Margin alone = Solver().solve_margin(position);
  const Margin together = Solver(SolverSettings{1, 3}).solve_margin(position);
  BOOST_TEST((alone.is_exact() && alone.steps > 40'000));
  BOOST_TEST((together.is_exact() && together.lower == alone.lower));
}

BOOST_AUTO_TEST_CASE(a_limit_holds_for_all_threads_together) {
  Solver team(SolverSettings{1, 3});
  const Outcome outcome = team.solve_winner(Position::start(6), {.steps = 100'000});
  BOOST_TEST((!outcome.winner && outcome.steps < 110'000));

  std::stop_source stop;
  int reports = 0;
  const auto stop_soon = [&](const ProofProgress&) {
    if (++reports == 50) stop.request_stop();
  };
  const Position hard = parse_fen("1q2q1/q4q/Q4Q/1Q2Q1 w");
  BOOST_TEST(!team.solve_winner(hard, {.stop_token = stop.get_token()}, stop_soon).winner);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace amazons::testing
