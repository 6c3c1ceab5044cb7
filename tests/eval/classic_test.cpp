#include <boost/test/unit_test.hpp>
#include <cmath>

#include "engine/movegen.hpp"
#include "engine/notation/fen.hpp"
#include "engine/support/text.hpp"
#include "eval/explain.hpp"
#include "eval/net/network_file.hpp"
#include "tests/eval/tested_kernels.hpp"
#include "tests/support/reference_board.hpp"
#include "tests/support/samples.hpp"

namespace amazons::testing {
namespace {

constexpr int kNever = ReferenceBoard::kUnreachable;

// Figure 2 of Lieberum, "An evaluation function for the game of amazons" (2005).
constexpr std::string_view kFigureTwo =
    "..#B#.....|..W##.....|..##B####.|.##.#.W.#.|#....#....|"
    ".##..###..|...W...#..|.#.....W.#|...B..B...|#......#..";

// For each empty square from the top left, White's distance and then Black's.
std::string distance_pairs(const Position& position, bool by_queen) {
  ByColor<std::array<int, Square::kSlots>> distances;
  for (const Color color : kColors) {
    Bitboard seen = position.amazons(color);
    for (int distance = 1; distance < 10; ++distance) {
      const Bitboard circle =
          by_queen ? queen_reach(seen, position.empty()) : dilate(seen) & position.empty();
      for (const Square square : circle.without(seen)) distances[color][square.index()] = distance;
      seen |= circle;
    }
  }
  std::string text;
  for (int rank = kMaxSide - 1; rank >= 0; --rank) {
    for (int file = 0; file < kMaxSide; ++file) {
      const Square square(file, rank);
      if (!position.empty().contains(square)) continue;
      text +=
          std::to_string(10 * distances.white[square.index()] + distances.black[square.index()]) +
          ' ';
    }
  }
  return text;
}

int sign(int number) { return static_cast<int>(number > 0) - static_cast<int>(number < 0); }

// The terms straight from their definitions, square by square.
ClassicTerms slow_terms(const Position& position) {
  const ReferenceBoard board(to_fen(position));
  const char us = board.white_to_move() ? 'Q' : 'q';
  const char them = board.white_to_move() ? 'q' : 'Q';
  const std::array grids{board.distances(us, 10), board.distances(them, 10), board.distances(us, 1),
                         board.distances(them, 1)};
  ClassicTerms terms{};
  Bitboard contested;
  const auto closeness = [](int distance) { return distance <= 5 ? 1 << (5 - distance) : 0; };
  for (const Square square : position.empty()) {
    const auto at = [&](int grid) { return grids[grid][square.rank()][square.file()]; };
    terms.values[kQueenCloseness] += closeness(at(0)) - closeness(at(1));
    if (at(0) == kNever || at(1) == kNever) {
      terms.values[kPrivateSquares] += sign(at(1) - at(0));
      continue;
    }
    contested |= Bitboard(square);
    terms.values[kQueenTerritory] += sign(at(1) - at(0));
    terms.values[kQueenTies] += static_cast<int>(at(0) == at(1));
    terms.values[kKingTerritory] += sign(at(3) - at(2));
    terms.values[kKingCloseness] += std::clamp(at(3) - at(2), -6, 6);
  }
  std::array<int, 2> fighters{};
  for (const Square amazon : position.amazons()) {
    const int side = position.amazons(position.side_to_move()).contains(amazon) ? 1 : -1;
    const int moves = position.is_enclosed(amazon) ? 0 : position.landings(amazon).count();
    fighters[side > 0 ? 0 : 1] += position.is_enclosed(amazon) ? 0 : 1;
    terms.values[kMobility] += side * moves;
    terms.values[kTrapped] += moves < 8 ? side * (8 - moves) * (8 - moves) : 0;
  }
  terms.values[kTempo] = 1;
  terms.contested = contested.count();
  if (position.amazons(Color::kWhite).count() != position.amazons(Color::kBlack).count())
    terms.armies = army_term(terms.contested, fighters[0], fighters[1]);
  return terms;
}

BOOST_AUTO_TEST_SUITE(classic)

BOOST_AUTO_TEST_CASE(distance_maps_match_the_published_figure) {
  const Position position = diagram(kFigureTwo);
  BOOST_TEST(
      distance_pairs(position, true) ==
      "24 15 32 31 32 32 22 14 15 31 32 32 32 22 24 14 23 13 11 11 12 23 22 21 12 22 11 12 22 22 "
      "21 11 12 12 13 12 11 12 11 11 11 12 12 22 11 11 11 11 11 12 21 11 21 21 11 11 11 21 "
      "22 21 21 21 21 11 22 12 ");
  BOOST_TEST(
      distance_pairs(position, false) ==
      "27 17 82 72 63 64 65 26 16 81 72 63 54 55 25 15 45 24 31 11 13 35 33 22 22 22 12 13 24 35 "
      "33 13 13 24 24 33 22 12 12 22 12 13 23 33 11 11 11 21 11 12 33 22 21 21 21 11 12 23 "
      "32 31 31 31 31 21 22 23 ");
}

BOOST_AUTO_TEST_CASE(territory_counts_match_the_published_figure) {
  const Position position = diagram(kFigureTwo);
  for (const NamedKernel& kernel : tested_kernels()) {
    const ClassicTerms terms = unweighted_terms(position, Evaluator(kernel));
    BOOST_TEST(terms.values[kQueenTerritory] == 3);
    BOOST_TEST(terms.values[kQueenTies] == 27);
    BOOST_TEST(terms.values[kKingTerritory] == 7);
    BOOST_TEST(terms.values[kQueenCloseness] / 16.0 == 3.875);
    BOOST_TEST(terms.values[kKingCloseness] == 11);
  }
  const ByColor<Bitboard> owned = territory(position);
  BOOST_TEST(owned.white.count() - owned.black.count() == 3);
}

BOOST_AUTO_TEST_CASE(every_kernel_matches_the_definitions_on_any_board) {
  Random random(3);
  for (int i = 0; i < 400; ++i) {
    const Position position =
        i % 4 == 0 ? random_game(Position::start(), random, random.below(70)).position()
                   : random_setup(random);
    const ClassicTerms expected = slow_terms(position);
    for (const NamedKernel& kernel : tested_kernels()) {
      const ClassicTerms actual = unweighted_terms(position, Evaluator(kernel));
      BOOST_REQUIRE_MESSAGE(actual.values == expected.values &&
                                actual.contested == expected.contested &&
                                actual.armies == expected.armies &&
                                Evaluator(kernel).score(position) == classic_score(expected),
                            to_fen(position));
    }
  }
}

BOOST_AUTO_TEST_CASE(a_batch_scores_each_move_as_if_alone) {
  Random random(4);
  for (int i = 0; i < 60; ++i) {
    const Position position =
        i % 2 == 0 ? random_setup(random)
                   : random_game(Position::start(i % 4 == 1 ? 10 : 8), random, random.below(50))
                         .position();
    if (position.is_over()) continue;
    const std::vector<Move> legal = legal_moves(position);
    std::vector<Move> moves(1 + random.below(40));
    for (Move& move : moves) move = random.pick(legal);
    std::vector<Score> scores(moves.size());
    for (const NamedKernel& kernel : tested_kernels()) {
      Evaluator evaluator(kernel);
      if (i % 3 != 0) {
        for (const auto& network : embedded_networks()) evaluator = evaluator.with_network(network);
      }
      evaluator.score_moves(position, moves, scores);
      for (std::size_t m = 0; m < moves.size(); ++m)
        BOOST_REQUIRE(scores[m] == -evaluator.score(position.after(moves[m])));
    }
  }
}

BOOST_AUTO_TEST_CASE(a_side_that_cannot_move_is_behind_by_the_other_sides_squares) {
  BOOST_TEST(Evaluator().score(diagram("W#..|##.B")).hundredths() == -350);
  const Position shut_in =
      diagram("WWWW#...|#####...|........|........|........|........|........|BBBB....");
  BOOST_TEST(Evaluator::with_networks().score(shut_in).hundredths() == -5050);
}

BOOST_AUTO_TEST_CASE(a_lone_amazon_is_far_behind_eight) {
  const Position position = parse_fen("1qqqqqqqq1/10/10/10/10/10/10/10/10/4Q5 w");
  const Score score = Evaluator::with_networks().score(position);
  BOOST_TEST(score.squares() < -50);
  BOOST_TEST(win_chance(score, position) < 0.01);
}

BOOST_AUTO_TEST_CASE(the_win_chance_rises_with_the_score_all_through_a_game) {
  Random random(5);
  for (const int side : {5, 8, 10}) {
    for (Position position = Position::start(side); !position.is_over();
         position = position.after(random.pick(legal_moves(position)))) {
      double last = 0;
      for (const int score : {-2000, -300, -50, -10, 0, 10, 50, 300, 2000}) {
        const double chance = win_chance(Score(score), position);
        BOOST_TEST(chance >= last);
        last = chance;
      }
      BOOST_TEST(win_chance(Score(-2000), position) < 0.01);
      BOOST_TEST(last > 0.99);
      BOOST_TEST(last <= 1);
    }
  }
}

BOOST_AUTO_TEST_CASE(a_square_belongs_to_whoever_is_nearer_and_a_dead_one_to_nobody) {
  const auto owners = ownership(diagram(".W...B#.#"));
  BOOST_TEST(owners[0] == 1);
  BOOST_TEST((owners[2] > 0 && owners[2] < 1));
  BOOST_TEST(owners[3] == 0);
  BOOST_TEST(owners[4] == -owners[2]);
  BOOST_TEST(owners[5] == -1);
  BOOST_TEST(owners[7] == 0);
}

BOOST_AUTO_TEST_CASE(the_terms_add_up_to_whites_score) {
  const Position position = diagram(kFigureTwo, Color::kBlack);
  Score sum;
  for (const Term& term : classic_terms(position)) sum = sum + term.value;
  BOOST_TEST(std::abs((sum + Evaluator().score(position)).hundredths()) <= int{kClassicTermCount});
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace amazons::testing
