#include <boost/test/unit_test.hpp>

#include "engine/notation/fen.hpp"
#include "search/endgame/fill.hpp"
#include "search/endgame/solver.hpp"
#include "search/players.hpp"
#include "tests/support/samples.hpp"

namespace amazons::testing {
namespace {

Position play_until_separated(int side, Random& random) {
  PlayerSettings settings;
  settings.hash_megabytes = 1;
  const std::unique_ptr<Player> player = make_player(settings);
  Limits limits;
  limits.nodes = 1000;
  Position position = random_game(Position::start(side), random, 2).position();
  while (!position.is_separated() && !position.is_over()) {
    position = position.after(player->think(position, limits, {}).best_move());
  }
  return position;
}

// Counts the moves that are really made, so that the result owes nothing to any bound.
Score play_out(Position position, const Budget& budget) {
  const Color first = position.side_to_move();
  ByColor<Solver> solvers;
  ByColor<int> made;
  const auto play = [&](Move move) {
    BOOST_REQUIRE(position.is_legal(move));
    ++made[position.side_to_move()];
    position = position.after(move);
  };
  while (!position.is_over()) {
    play(solvers[position.side_to_move()].solve_margin(position, budget).move);
  }
  const Color winner = opponent(position.side_to_move());
  for (Filler filler; position.can_move(winner);) {
    position = position.with_side_to_move(winner);
    play(filler.fill(position, winner, budget).move);
  }
  return Score::from_move_lead(made[first] - made[opponent(first)]);
}

BOOST_AUTO_TEST_SUITE(real_games)

BOOST_AUTO_TEST_CASE(separated_endings_are_played_out_to_their_proved_margin) {
  Random random(7);
  int proved = 0;
  for (int game = 0; game < 12; ++game) {
    const Position ending = play_until_separated(game % 2 == 0 ? 10 : 8, random);
    const Margin margin = Solver().solve_margin(ending, {.steps = 1'000'000});
    const Score result = play_out(ending, {.steps = 10 * kSolverStepsPerMillisecond});
    BOOST_TEST((margin.lower <= result && result <= margin.upper), to_fen(ending));
    proved += margin.is_exact() ? 1 : 0;
  }
  BOOST_TEST(proved >= 11);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace amazons::testing
