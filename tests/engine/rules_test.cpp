#include <boost/test/unit_test.hpp>
#include <map>

#include "engine/movegen.hpp"
#include "engine/notation/fen.hpp"
#include "engine/notation/moves.hpp"
#include "engine/perft.hpp"
#include "tests/support/reference_board.hpp"
#include "tests/support/samples.hpp"

namespace amazons::testing {
namespace {

void check_game_against_reference(const Position& start, Random& random) {
  Game game(start);
  ReferenceBoard reference(to_fen(start));
  std::vector<std::string> fens;
  for (;;) {
    const Position& position = game.position();
    std::vector<std::string> moves;
    for (const Move move : legal_moves(position)) moves.push_back(to_string(move));
    std::ranges::sort(moves);
    BOOST_REQUIRE(moves == reference.moves());
    BOOST_REQUIRE_EQUAL(count_moves(position), std::ssize(moves));
    BOOST_REQUIRE_EQUAL(position.is_over(), moves.empty());
    BOOST_REQUIRE(parse_fen(reference.fen()) == position);
    if (moves.empty()) break;
    fens.push_back(reference.fen());
    const std::string move = random.pick(moves);
    BOOST_REQUIRE(reference.play(move));
    game.play(parse_move(move));
  }
  for (; !fens.empty(); fens.pop_back()) {
    BOOST_REQUIRE(game.undo());
    BOOST_REQUIRE_EQUAL(to_fen(game.position()), fens.back());
  }
  BOOST_TEST(!game.undo());
}

BOOST_AUTO_TEST_SUITE(rules)

BOOST_AUTO_TEST_CASE(counting_replies_at_once_agrees_with_listing_them) {
  Random random(12);
  for (int i = 0; i < 40; ++i) {
    const Position position = random_setup(random);
    std::uint64_t replies = 0;
    for (const Move move : legal_moves(position)) replies += count_moves(position.after(move));
    BOOST_REQUIRE_MESSAGE(count_replies(position) == replies, to_fen(position));
  }
}

BOOST_AUTO_TEST_CASE(perft_matches_the_known_counts) {
  for (const auto& [side, one, two] : {std::array{10U, 2176U, 4'307'152U},
                                       {8U, 1232U, 1'331'198U},
                                       {6U, 544U, 238'532U},
                                       {5U, 260U, 50'422U}}) {
    BOOST_TEST(perft(Position::start(side), 1) == one);
    BOOST_TEST(perft(Position::start(side), 2) == two);
  }
  BOOST_TEST(count_moves(Position::start().after(parse_move("d1-d7/g7"))) == 1214);
}

BOOST_AUTO_TEST_CASE(moves_and_undo_match_the_reference_on_every_size) {
  Random random(1);
  for (int side = kMinStartSide; side <= kMaxSide; ++side) {
    for (int i = 0; i < 3; ++i) check_game_against_reference(Position::start(side), random);
  }
  for (int i = 0; i < 100; ++i) check_game_against_reference(random_setup(random), random);
}

BOOST_AUTO_TEST_CASE(is_legal_accepts_exactly_the_generated_moves) {
  Random random(2);
  const Position position = random_game(Position::start(6), random, 8).position();
  std::vector<Move> accepted;
  for (const Square from : kFrame) {
    for (const Square to : kFrame) {
      for (const Square arrow : kFrame) {
        if (position.is_legal({from, to, arrow})) accepted.push_back({from, to, arrow});
      }
    }
  }
  BOOST_CHECK(accepted == legal_moves(position));
  BOOST_TEST(!position.is_legal(Move()));
}

BOOST_AUTO_TEST_CASE(an_illegal_move_is_explained_and_changes_nothing) {
  Game game(Position::start(8));
  const auto reason = [&](const char* move) {
    return error_of([&] { game.play(parse_move(move)); });
  };
  BOOST_TEST(reason("c1-c9/c2") == "illegal move: c9 is off the board");
  BOOST_TEST(reason("c8-c7/c6") == "illegal move: no white amazon on c8");
  BOOST_TEST(reason("c1-c1/c2") == "illegal move: the amazon must leave c1");
  BOOST_TEST(reason("c1-g1/g2") == "illegal move: the amazon's path from c1 to g1 is blocked");
  BOOST_TEST(reason("c1-c2/c8") == "illegal move: the arrow cannot land on c8, which is taken");
  BOOST_TEST(reason("c1-c2/d4") ==
             "illegal move: the arrow's path from c2 to d4 is not a straight line");
  BOOST_CHECK(game == Game(Position::start(8)));
}

BOOST_AUTO_TEST_CASE(amazons_keep_their_numbers) {
  Game game;
  const auto squares = [&] {
    std::string text;
    for (const auto& amazon : game.numbered_amazons()) {
      text += std::to_string(amazon.number) + to_string(amazon.square) + ' ';
    }
    return text;
  };
  game.play(parse_move("d1-d7/g7"));
  game.play(Color::kWhite, parse_move("g1-d1/d2"));
  BOOST_TEST(squares() == "1d7 2d1 3a4 4j4 5a7 6j7 7d10 8g10 ");
  game.undo();
  BOOST_TEST(squares() == "1d7 2g1 3a4 4j4 5a7 6j7 7d10 8g10 ");
  BOOST_CHECK(game.position().side_to_move() == Color::kBlack);
}

BOOST_AUTO_TEST_CASE(an_amazon_is_enclosed_when_she_shares_no_square) {
  const Position position = diagram("W.#..|###W.|B#..B");
  BOOST_TEST(position.is_enclosed(parse_square("a3")));
  BOOST_TEST(position.is_enclosed(parse_square("a1")));
  BOOST_TEST(!position.is_enclosed(parse_square("d2")));
  BOOST_TEST(!position.is_separated());
  BOOST_TEST(diagram("..WB.").is_separated());
}

BOOST_AUTO_TEST_CASE(different_positions_get_different_hashes) {
  const Position start = Position::start(5);
  std::map<std::uint64_t, Position> seen;
  for_each_move(start, [&](Move first) {
    for_each_move(start.after(first), [&](Move second) {
      const Position position = start.after(first).after(second);
      BOOST_REQUIRE(seen.emplace(position.hash(), position).first->second == position);
    });
  });
  BOOST_TEST(start.hash() != start.with_side_to_move(Color::kBlack).hash());
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace amazons::testing
