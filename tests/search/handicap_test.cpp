#include <algorithm>
#include <boost/test/unit_test.hpp>
#include <set>
#include <string>

#include "engine/movegen.hpp"
#include "engine/notation/fen.hpp"
#include "engine/notation/moves.hpp"
#include "search/players.hpp"
#include "tests/endgame/brute_force.hpp"
#include "tests/search/small_player.hpp"
#include "tests/support/samples.hpp"

namespace amazons::testing {
namespace {

std::unique_ptr<Player> handicapped(int skill, std::uint64_t seed, Score variety = Score(),
                                    PlayerKind kind = PlayerKind::kAlphaBeta) {
  PlayerSettings settings = small_player(kind);
  settings.skill = skill;
  settings.seed = seed;
  settings.variety = variety;
  return make_player(settings);
}

Game game_between(Player& white, Player& black, std::size_t most_turns) {
  Game game(Position::start(8));
  while (!game.position().is_over() && game.turns().size() < most_turns) {
    Player& mover = game.position().side_to_move() == Color::kWhite ? white : black;
    game.play(mover.think(game.position(), {}, {}).best_move());
  }
  return game;
}

BOOST_AUTO_TEST_SUITE(handicap)

BOOST_AUTO_TEST_CASE(ten_seeds_give_ten_games_at_each_level_and_one_seed_gives_one) {
  for (int skill = 1; skill < kMaxSkill; ++skill) {
    const auto outcome = [&](std::uint64_t seed) {
      const auto player = handicapped(skill, seed);
      return to_fen(game_between(*player, *player, 12).position());
    };
    std::set<std::string> outcomes;
    for (std::uint64_t seed = 0; seed < 10; ++seed) outcomes.insert(outcome(seed));
    BOOST_TEST(outcomes.size() == 10U, "skill " << skill);
    BOOST_TEST(outcomes.contains(outcome(3)));
  }
}

BOOST_AUTO_TEST_CASE(the_weakest_level_still_plays_plausible_moves) {
  const Position start = Position::start();
  const std::vector<MoveProbability> likeliest =
      Evaluator::with_networks().move_probabilities(start);
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    const Move move = handicapped(1, seed)->think(start, {}, {}).best_move();
    const auto rank =
        std::ranges::find(likeliest, move, &MoveProbability::move) - likeliest.begin();
    BOOST_TEST(rank < std::ssize(likeliest) / 3);
  }
}

BOOST_AUTO_TEST_CASE(variety_loses_no_more_than_it_may) {
  const Score variety(40);
  Limits limits;
  limits.depth = 1;
  Random random(41);
  int departures = 0;
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    const Position position = random_game(Position::start(8), random, 6).position();
    const auto player = handicapped(kMaxSkill, seed, variety, PlayerKind::kMinimax);
    const auto score_of = [evaluator = Evaluator::with_networks(), &position](Move move) {
      return -evaluator.score(position.after(move));
    };
    const Score best = score_of(std::ranges::max(legal_moves(position), {}, score_of));
    const Score loss = best - score_of(player->think(position, limits, {}).best_move());
    BOOST_CHECK(loss <= variety);
    departures += static_cast<int>(loss > Score());
  }
  BOOST_TEST(departures > 5);
}

BOOST_AUTO_TEST_CASE(variety_never_gives_up_a_proved_win) {
  Random random(42);
  for (std::uint64_t wins = 0; wins < 80;) {
    const Position position = random_patch(random, 6, {1, 1});
    BruteForce truth;
    if (truth.margin(position) < Score()) continue;
    const Move move =
        handicapped(kMaxSkill, ++wins, kMaxScore)->think(position, {}, {}).best_move();
    BOOST_REQUIRE_MESSAGE(truth.margin(position.after(move)) < Score(), to_fen(position));
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace amazons::testing
