#include "search/players.hpp"

#include <boost/test/unit_test.hpp>
#include <set>

#include "engine/movegen.hpp"
#include "engine/notation/fen.hpp"
#include "engine/notation/moves.hpp"
#include "eval/net/network.hpp"
#include "search/blend.hpp"
#include "tests/search/small_player.hpp"
#include "tests/support/samples.hpp"

namespace amazons::testing {
namespace {

Report think_to_depth(const PlayerSettings& settings, const Position& position, int depth,
                      int lines = 1) {
  Limits limits;
  limits.depth = depth;
  limits.lines = lines;
  return make_player(settings)->think(position, limits, {});
}

Score plain_negamax(const Evaluator& evaluator, const Position& position, int depth) {
  if (depth == 0 || position.is_over()) return evaluator.score(position);
  Score best = -kInfiniteScore;
  for_each_move(position, [&](Move move) {
    best = std::max(best, -plain_negamax(evaluator, position.after(move), depth - 1));
  });
  return best;
}

// Late in a random game, where a full-width search is quick.
Position narrow_position(int side, int most_moves, Random& random) {
  for (;;) {
    const Game game = random_game(Position::start(side), random);
    for (std::size_t i = 0; i < game.turns().size(); ++i) {
      const Position position = game.position_before(i);
      if (count_moves(position) + count_moves(position.after_pass()) <= 2 * most_moves)
        return position;
    }
  }
}

// The greedy player's definition, on coordinates.
Move slow_greedy(const Position& position) {
  const auto room = [&](Move move, Square centre) {
    int count = 0;
    for (const Square square : position.empty() | Bitboard(move.from)) {
      count += static_cast<int>(square != centre && square != move.to &&
                                std::abs(square.file() - centre.file()) <= 2 &&
                                std::abs(square.rank() - centre.rank()) <= 2);
    }
    return count;
  };
  return std::ranges::min(legal_moves(position), {}, [&](Move move) {
    return std::array{-room(move, move.to), move.from.index(), move.to.index(),
                      room(move, move.arrow), move.arrow.index()};
  });
}

BOOST_AUTO_TEST_SUITE(players)

BOOST_AUTO_TEST_CASE(greedy_follows_its_definition) {
  const PlayerSettings greedy = small_player(PlayerKind::kGreedy);
  BOOST_TEST(to_string(think_to_depth(greedy, Position::start(), 1).best_move()) == "d1-d3/b1");
  Random random(6);
  for (int i = 0; i < 100; ++i) {
    const Position position = random_setup(random);
    if (!position.is_over())
      BOOST_REQUIRE(think_to_depth(greedy, position, 1).best_move() == slow_greedy(position));
  }
}

BOOST_AUTO_TEST_CASE(random_plays_every_legal_move_and_repeats_by_seed) {
  const Position position = diagram("W#W.|##..|B..W");
  const PlayerSettings settings = small_player(PlayerKind::kRandom);
  const auto first = make_player(settings);
  const auto second = make_player(settings);
  std::set<std::string> seen;
  for (int i = 0; i < 3000; ++i) {
    const Move move = first->think(position, {}, {}).best_move();
    BOOST_REQUIRE(position.is_legal(move));
    BOOST_REQUIRE(move == second->think(position, {}, {}).best_move());
    seen.insert(to_string(move));
  }
  BOOST_TEST(std::ssize(seen) == count_moves(position));
}

BOOST_AUTO_TEST_CASE(minimax_matches_plain_negamax) {
  Random random(7);
  for (int side = 4; side <= 8; ++side) {
    const Position position = narrow_position(side, 25, random);
    const PlayerSettings settings = small_player(PlayerKind::kMinimax);
    BOOST_CHECK(think_to_depth(settings, position, 2).lines[0].score ==
                plain_negamax(settings.evaluator, position, 2));
  }
}

BOOST_AUTO_TEST_CASE(alpha_beta_without_pruning_returns_the_minimax_values) {
  Random random(8);
  PlayerSettings full_width = small_player(PlayerKind::kAlphaBeta);
  full_width.tuning.set("selective=0");
  for (int i = 0; i < 42; ++i) {
    const int depth = 2 + i % 3;
    const int lines = 1 + i % 2 * 3;
    const Position position = narrow_position(4 + i % 7, std::array{80, 25, 10}[depth - 2], random);
    const Report expected =
        think_to_depth(small_player(PlayerKind::kMinimax), position, depth, lines);
    const Report actual = think_to_depth(full_width, position, depth, lines);
    BOOST_REQUIRE_MESSAGE(
        std::ranges::equal(actual.lines, expected.lines, {}, &Line::score, &Line::score),
        to_fen(position));
  }
}

BOOST_AUTO_TEST_CASE(every_player_has_a_legal_move_under_the_tightest_limits) {
  const std::atomic<bool> stop = true;
  std::stop_source source;
  source.request_stop();
  std::array<Limits, 5> tight;
  tight[0].max_time = Duration(0);
  tight[1].nodes = 1;
  tight[2].stop = &stop;
  tight[3].depth = 1;
  tight[4].stop_token = source.get_token();
  Random random(9);
  for (const PlayerKind kind :
       {PlayerKind::kAlphaBeta, PlayerKind::kMinimax, PlayerKind::kGreedy, PlayerKind::kRandom}) {
    const auto player = make_player(small_player(kind));
    for (int i = 0; i < 60; ++i) {
      const Position position = i < 5 ? Position::start() : random_setup(random);
      const Report report = player->think(position, tight[i % 5], {});
      BOOST_REQUIRE(position.is_over() ? report.lines.empty()
                                       : position.is_legal(report.best_move()));
    }
  }
}

BOOST_AUTO_TEST_CASE(every_player_keeps_to_the_root_moves) {
  Random random(11);
  for (const PlayerKind kind :
       {PlayerKind::kAlphaBeta, PlayerKind::kMinimax, PlayerKind::kGreedy, PlayerKind::kRandom}) {
    const auto player = make_player(small_player(kind));
    for (int i = 0; i < 30; ++i) {
      const Position position = i < 10 ? Position::start(8) : random_setup(random);
      if (position.is_over()) continue;
      const std::vector<Move> moves = legal_moves(position);
      Limits limits;
      limits.nodes = 1 << random.below(12);
      limits.lines = 1 + i % 3;
      limits.root_moves = {Move(), {Square(0, 0), Square(1, 2), Square(0, 0)}};
      BOOST_REQUIRE(position.is_legal(player->think(position, limits, {}).best_move()));
      for (int n = 1 << random.below(9); n > 0; --n)
        limits.root_moves.push_back(random.pick(moves));
      for (const Line& line : player->think(position, limits, {}).lines) {
        BOOST_REQUIRE(position.is_legal(line.moves[0]));
        BOOST_REQUIRE(std::ranges::count(limits.root_moves, line.moves[0]) > 0);
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(a_limit_is_checked_inside_the_first_ply) {
  Limits limits;
  limits.nodes = 100;
  BOOST_TEST(make_player(small_player(PlayerKind::kAlphaBeta))
                 ->think(Position::start(), limits, {})
                 .nodes < 120U);
}

BOOST_AUTO_TEST_CASE(with_no_time_at_all_the_move_is_still_a_good_one) {
  Limits limits;
  limits.max_time = Duration(0);
  const Position start = Position::start();
  const std::vector<Move> moves = legal_moves(start);
  std::vector<Score> scores(moves.size());
  for (const Evaluator& evaluator : {Evaluator(), Evaluator::with_networks()}) {
    const auto player = make_player(small_player(PlayerKind::kAlphaBeta, evaluator));
    const Score chosen = player->think(start, limits, {}).lines[0].score;
    evaluator.score_moves(start, moves, scores);
    const auto better = std::ranges::count_if(scores, [&](Score score) { return score > chosen; });
    BOOST_TEST(better < std::ssize(moves) / 20);
  }
}

BOOST_AUTO_TEST_CASE(one_thread_repeats_exactly_on_every_kernel_and_after_a_new_game) {
  const auto transcript = [](Player& player, int side) {
    Limits limits;
    limits.nodes = 2500;
    player.new_game();
    std::string text;
    for (Game game(Position::start(side)); !game.position().is_over();) {
      const Report report = player.think(game.position(), limits, {});
      text += to_string(report.best_move()) + to_string(report.lines[0].score) +
              std::to_string(report.nodes);
      game.play(report.best_move());
    }
    return text;
  };
  const auto fast = make_player(small_player(PlayerKind::kAlphaBeta));
  const auto portable =
      make_player(small_player(PlayerKind::kAlphaBeta, Evaluator::with_networks(Simd::kPortable)));
  for (const int side : {6, 8}) {
    const std::string expected = transcript(*fast, side);
    BOOST_TEST(transcript(*fast, side) == expected);
    BOOST_TEST(transcript(*portable, side) == expected);
  }
}

BOOST_AUTO_TEST_CASE(several_lines_are_distinct_legal_and_in_order) {
  const Position start = Position::start(8);
  const Report report = think_to_depth(small_player(PlayerKind::kAlphaBeta), start, 5, 4);
  std::set<std::string> first_moves;
  for (const Line& line : report.lines) {
    first_moves.insert(to_string(line.moves.front()));
    BOOST_TEST(line.depth == 5);
    BOOST_TEST(!line.proved);
    Game game(start);
    for (const Move move : line.moves) BOOST_REQUIRE_NO_THROW(game.play(move));
  }
  BOOST_TEST(first_moves.size() == 4U);
  BOOST_TEST(std::ranges::is_sorted(report.lines, std::greater(), &Line::score));
}

BOOST_AUTO_TEST_CASE(lines_cut_short_by_a_limit_have_one_depth) {
  const auto player = make_player(small_player());
  Limits limits;
  limits.lines = 4;
  for (limits.nodes = 500; limits.nodes < 4000; *limits.nodes += 350) {
    player->new_game();
    const std::vector<Line> lines = player->think(Position::start(), limits, {}).lines;
    BOOST_TEST(std::ranges::count(lines, lines.at(0).depth, &Line::depth) == 4);
    BOOST_TEST(std::ranges::is_sorted(lines, std::greater(), &Line::score));
  }
}

BOOST_AUTO_TEST_CASE(a_long_search_finds_a_root_move_that_the_policy_passed_over) {
  const Position start = Position::start(8);
  auto perverse = std::make_shared<Network>(*Evaluator::with_networks().network_for(start));
  for (PolicyNet::Head* head : {&perverse->policy.queen, &perverse->policy.arrow}) {
    for (std::int16_t& weight : head->output) weight = static_cast<std::int16_t>(-weight);
  }
  PlayerSettings settings =
      small_player(PlayerKind::kAlphaBeta, Evaluator().with_network(perverse));
  settings.tuning.root_width = 16;
  std::vector<RankedMove> favourites(32);
  settings.evaluator.rank_moves(start, MoveBias(), favourites);
  const auto plays_a_favourite = [&](std::uint64_t nodes) {
    Limits limits;
    limits.nodes = nodes;
    const Move move = make_player(settings)->think(start, limits, {}).best_move();
    return std::ranges::count(favourites, move, &RankedMove::move) == 1;
  };
  BOOST_TEST(plays_a_favourite(2000));
  BOOST_TEST(!plays_a_favourite(100'000));
}

BOOST_AUTO_TEST_CASE(every_legal_move_can_have_a_line) {
  const Position start = Position::start(8);
  const Report report = think_to_depth(small_player(PlayerKind::kAlphaBeta), start, 1, 10'000);
  BOOST_TEST(std::ssize(report.lines) == count_moves(start));
}

BOOST_AUTO_TEST_CASE(a_window_on_a_blend_is_exactly_one_on_the_search) {
  Random random(12);
  const auto any_score = [&] { return Score(static_cast<int>(random.below(4001)) - 2000); };
  for (int i = 0; i < 1000; ++i) {
    const Blend blend(any_score(), i % 51);
    const Score target = any_score();
    const Score least = blend.least_to_reach(target);
    BOOST_REQUIRE(blend.of(least) >= target && blend.of(least - Score(1)) < target);
  }
}

BOOST_AUTO_TEST_CASE(a_small_ending_is_proved) {
  // White shuts Black in at once, and has two moves left.
  const Line line =
      think_to_depth(small_player(PlayerKind::kAlphaBeta), diagram("W...B"), 6).lines[0];
  BOOST_TEST(line.proved);
  BOOST_TEST(to_string(line.score) == "2.50");
  BOOST_TEST(to_string(line.moves[0].arrow) == "d1");
}

BOOST_AUTO_TEST_CASE(a_bad_parameter_is_refused_and_changes_nothing) {
  Tuning tuning;
  BOOST_TEST(error_of([&] { tuning.set("leaf-width=0"); }) ==
             "leaf-width must be a whole number from 1 to 256, not '0'");
  BOOST_TEST(
      error_of([&] { tuning.set("luck=1"); }).starts_with("'luck' is not a search parameter"));
  BOOST_TEST(error_of([&] { tuning.set("luck"); }) == "'luck' is not NAME=VALUE");
  BOOST_CHECK(tuning == Tuning());
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace amazons::testing
