#include <boost/test/unit_test.hpp>
#include <set>
#include <sstream>

#include "engine/notation/fen.hpp"
#include "tests/match/harness.hpp"
#include "tests/support/reference_board.hpp"
#include "tools/match/model/openings.hpp"
#include "tools/match/os/command.hpp"
#include "tools/match/play/progress.hpp"

namespace amazons::match {
namespace {

int reference_lead(const Position& position, int stride) {
  const testing::ReferenceBoard board(to_fen(position));
  const auto white = board.distances('Q', stride);
  const auto black = board.distances('q', stride);
  int lead = 0;
  for (const Square square : position.empty()) {
    const int gap = black[square.rank()][square.file()] - white[square.rank()][square.file()];
    lead += std::clamp(gap, -1, 1);
  }
  return lead;
}

BOOST_AUTO_TEST_SUITE(parts)

BOOST_AUTO_TEST_CASE(commands_split_as_in_a_shell_but_expand_nothing) {
  const std::vector<std::string> expected{"a b", "c d", "", "e\"\\n", "$HOME;", "f g", "h\\i"};
  BOOST_TEST(split_command(R"( 'a b' c" "d '' "e\"\n"  $HOME; f\ g 'h\i')") == expected);
}

BOOST_AUTO_TEST_CASE(the_margin_is_granted_once_a_game) {
  Clock clock({.base = Milliseconds(500), .increment = Milliseconds(100)}, {});
  BOOST_TEST(clock.allowance().count() == 1'500'000);
  clock.charge(Milliseconds(1000));
  BOOST_TEST(clock.allowance().count() == 600'000);
  BOOST_TEST(clock.left().count() == 1);

  Clock each_move({.movetime = Milliseconds(100)}, {});
  each_move.charge(Milliseconds(1000));
  BOOST_TEST(each_move.allowance().count() == 1'100'000);
}

BOOST_AUTO_TEST_CASE(random_openings_are_balanced_and_differ_by_seed_and_round) {
  std::set<std::string> seen;
  for (int i = 0; i < 100; ++i) {
    const Game opening = balanced_opening(10, 2, Random(i / 10, i % 10));
    BOOST_TEST(opening.turns().size() == 2);
    BOOST_TEST(std::abs(reference_lead(opening.position(), 1)) +
                   std::abs(reference_lead(opening.position(), 10)) <=
               4);
    seen.insert(format_opening(opening));
    BOOST_TEST(!balanced_opening(4, kMostOpeningPlies, Random(i)).position().is_over());
  }
  BOOST_TEST(seen.size() == 100);
}

// Resuming and sharding depend on it.
BOOST_AUTO_TEST_CASE(a_seed_keeps_its_openings) {
  BOOST_TEST(
      format_opening(balanced_opening(10, 2, Random(1, 0))).ends_with("moves j4-j3/i4 a7-a9/a8"));
}

BOOST_AUTO_TEST_CASE(openings_are_moves_or_positions) {
  const std::vector<Game> openings =
      parse_openings("d1-d7/g7 j7j6,j6j5\r\nQ2/3/2q b - - 0 1 moves c1-c2/c1\nQ2/2q w", 10);
  BOOST_REQUIRE(openings.size() == 3);
  BOOST_TEST(openings[0].turns().size() == 2);
  BOOST_TEST(to_fen(openings[1].position()) == "Q2/2q/2* w");
  for (const Game& game : openings) BOOST_TEST((parse_opening(format_opening(game), 4) == game));
  CHECK_CONTAINS(testing::error_of([] { parse_openings("\nd1-d7/d7", 10); }),
                 "line 2 of the openings: illegal move");
  BOOST_TEST(parse_openings("\xef\xbb\xbf# saved on Windows\r\nd1-d7/g7", 10).size() == 1);
  CHECK_CONTAINS(testing::error_of([] { parse_openings("Qq w", 10); }), "already over");
}

BOOST_AUTO_TEST_CASE(only_a_terminal_gets_a_redrawn_line_with_the_time_left) {
  Settings settings;
  settings.engines.resize(2);
  for (const int width : {0, 80}) {
    std::ostringstream out;
    Standings standings(settings);
    Progress progress(out, width);
    progress.start(standings, 100);
    standings.add(GameDigest(GameResult(), 1));
    progress.show(GameResult(), standings);
    CHECK_CONTAINS(out.str(), "1/100, score 1-0");
    BOOST_TEST(contains(out.str(), " left") == (width > 0));
    BOOST_TEST(contains(out.str(), "\r") == (width > 0));
    BOOST_TEST(contains(out.str(), "\n") == (width == 0));
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace amazons::match
