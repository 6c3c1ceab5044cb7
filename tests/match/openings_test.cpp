#include "tools/match/model/openings.hpp"

#include <boost/test/unit_test.hpp>
#include <map>
#include <set>

#include "engine/notation/fen.hpp"
#include "engine/notation/moves.hpp"
#include "engine/support/files.hpp"
#include "engine/support/text.hpp"
#include "search/players.hpp"
#include "tests/match/harness.hpp"

namespace amazons::match {
namespace {

// "SIDE: MOVES" for each, with " | " between them.
std::string openings_in(std::string_view bytes, int size = 10, std::optional<int> plies = {}) {
  std::string text;
  for (const Game& game : read_openings(bytes, size, plies)) {
    text += (text.empty() ? "" : " | ") + std::to_string(game.start().size().width) + ':';
    for (const Turn& turn : game.turns()) text += ' ' + to_string(turn.move);
    BOOST_TEST((parse_opening(format_opening(game)) == game));
  }
  return text;
}

// The start position has this symmetry.
std::string mirrored_fen(const Position& position) {
  std::string text;
  for (const std::string fen = to_fen(position); const auto rank : split(split(fen, ' ')[0], '/')) {
    text.append(rank.rbegin(), rank.rend()).append("/");
  }
  return text.substr(0, text.size() - 1) + " w";
}

BOOST_AUTO_TEST_SUITE(openings)

BOOST_AUTO_TEST_CASE(every_record_format_gives_the_same_openings) {
  for (const char* text :
       {"d1-d7/g7 j7-j6/j5\ng1-g2/g3", "d1d7,d7g7 j7j6,j6j5\r\n\r\nG1-G2-G3\r\n",
        "\xef\xbb\xbf# saved on Windows\rd1-d7/g7 j7-j6/j5 # sharp\rg1-g2/g3\r",
        "startpos moves d1d7,d7g7 j7j6,j6j5\nstartpos moves g1g2,g2g3\n",
        "My openings\n\n1. d1-d7/g7 j7-j6/j5\n\n1. g1-g2/g3\n",
        ("(;GM[18]SZ[10]AW[ag][dj][gj][jg]AB[ad][da][ga][jd];W[djddgd];B[jdjejf])\n"
         "(;GM[18]SZ[10]AW[ag][dj][gj][jg]AB[ad][da][ga][jd];W[gjgigh])"),
        "[Event \"a\"]\n\n1. Qd1-d7,g7 {book} Qj7-j6,j5 *\n\n[Event \"b\"]\n\n1. Qg1-g2,g3 *\n"}) {
    BOOST_TEST(openings_in(text) == "10: d1-d7/g7 j7-j6/j5 | 10: g1-g2/g3", text);
  }
}

BOOST_AUTO_TEST_CASE(a_line_is_an_opening_even_where_it_could_go_on_from_the_last) {
  BOOST_TEST(openings_in("d1-d7/g7 j7-j6/j5\na4-a5/a6 d10-d9/d8") ==
             "10: d1-d7/g7 j7-j6/j5 | 10: a4-a5/a6 d10-d9/d8");
  BOOST_TEST(openings_in("1. d1-d7/g7 j7-j6/j5\n2. a4-a5/a6 d10-d9/d8") ==
             "10: d1-d7/g7 j7-j6/j5 a4-a5/a6 d10-d9/d8");
  BOOST_TEST(openings_in("Q2/2q w\nb1-b2/b3\nstartpos", 6) == "3: | 6: b1-b2/b3 | 6:");
}

BOOST_AUTO_TEST_CASE(moves_after_a_fen_are_kept) {
  for (const char* text : {"Q2/3/2q b c1-c2/c1", "Q2/3/2q b moves c1-c2/c1",
                           "Q2/3/2q b - - 0 1 c1-c2/c1", "Q2/3/2q b - - 0 1 moves c1c2,c2c1"}) {
    BOOST_TEST(openings_in(text) == "3: c1-c2/c1", text);
  }
}

BOOST_AUTO_TEST_CASE(whole_games_are_cut_to_their_first_moves_or_refused) {
  const std::string game = "Q2q w a1-b1/c1";
  CHECK_CONTAINS(testing::error_of([&] { openings_in(game); }),
                 "opening 1: the game is already over");
  BOOST_TEST(openings_in(game, 10, 0) == "4:");
  BOOST_TEST(openings_in("d1-d7/g7 j7-j6/j5", 10, 1) == "10: d1-d7/g7");
  CHECK_CONTAINS(testing::error_of([] { openings_in("d1-d7/g7\n\nd1-d7/d7"); }), "line 3");
  CHECK_CONTAINS(testing::error_of([] { openings_in("# nothing"); }), "no game");
}

BOOST_AUTO_TEST_CASE(a_book_is_distinct_and_balanced_and_a_match_plays_from_it) {
  const testing::TempFolder temp;
  const std::string command =
      "openings --size 6 --count 12 --opening-plies 2 --nodes 100 --balance 1.5";
  run_ok(command + " --out" + word(temp / "book"));
  const std::string text = testing::file_text(temp / "book");
  BOOST_TEST(run_ok(command) == text);
  BOOST_TEST(run_ok(command + " --seed 2") != text);

  PlayerSettings settings;
  settings.evaluator = Evaluator::with_networks();
  Limits limits;
  limits.nodes = 100;
  std::set<std::string> positions;
  for (const Game& opening : read_openings(text, 10, {})) {
    BOOST_TEST(opening.turns().size() == 2);
    positions.insert(std::min(to_fen(opening.position()), mirrored_fen(opening.position())));
    const Report report = make_player(settings)->think(opening.position(), limits, {});
    BOOST_TEST(std::abs(report.lines[0].score.squares()) <= 1.5);
  }
  BOOST_TEST(positions.size() == 12);

  run_ok(mock("gtp") + mock("gtp") + " --games 2 --openings" + word(temp / "book") + " --out" +
         word(temp / "out"));
  const Position played = games_in(temp / "out").at(0).game.position_before(2);
  BOOST_TEST(positions.contains(std::min(to_fen(played), mirrored_fen(played))));
  CHECK_CONTAINS(run_failing(2, command + " --out" + word(temp / "book")), "is there already");
}

BOOST_AUTO_TEST_CASE(a_board_with_too_few_openings_gets_no_short_book) {
  const std::string output =
      run_failing(1, "openings --size 4 --opening-plies 1 --count 99 --nodes 1");
  CHECK_CONTAINS(output, "found only");
  BOOST_TEST(!contains(output, "moves"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace amazons::match
