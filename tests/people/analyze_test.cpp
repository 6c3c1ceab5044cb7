#include "protocol/analyze/analyze.hpp"

#include <boost/test/unit_test.hpp>
#include <sstream>

#include "engine/notation/fen.hpp"
#include "engine/notation/moves.hpp"
#include "engine/support/files.hpp"
#include "protocol/analyze/convert.hpp"
#include "protocol/analyze/review.hpp"
#include "protocol/io/record_files.hpp"
#include "tests/support/reference_board.hpp"
#include "tests/support/samples.hpp"

namespace amazons::testing {
namespace {

struct Printed {
  std::string out;
  std::string err;
};

template <typename Settings>
Printed printed_by(void (*run)(const Settings&, std::istream&, std::ostream&, std::ostream&),
                   const Settings& settings, const std::string& input) {
  std::istringstream in(input);
  std::ostringstream out;
  std::ostringstream err;
  run(settings, in, out, err);
  return {out.str(), err.str()};
}

AnalyzeSettings quick_analysis() {
  AnalyzeSettings settings;
  settings.path = "-";
  settings.player.hash_megabytes = 1;
  settings.caps.depth = 2;
  return settings;
}

GameReview quick_review(const Game& game) {
  const AnalyzeSettings settings = quick_analysis();
  Record record;
  record.game = game;
  return review_game(record, *make_player(settings.player), settings.player.evaluator,
                     settings.caps, [](const GameReview&) {});
}

bool holds(const std::string& text, std::string_view part) {
  return text.find(part) != std::string::npos;
}

// In a corridor the mover can shut the other in and keep all of it, or shut herself in.
BOOST_AUTO_TEST_CASE(giving_a_corridor_away_is_a_blunder_for_either_colour) {
  for (const Color color : kColors) {
    Game game(parse_fen(color == Color::kWhite ? "1Q7q w" : "1q7Q b"));
    game.play(parse_move("b1-a1/b1"));
    const MoveReview move = quick_review(game).moves.at(0);
    const int sign = color == Color::kWhite ? 1 : -1;
    BOOST_TEST((move.fault == Fault::kBlunder));
    BOOST_TEST(sign * move.score.squares() < -5);
    BOOST_TEST(sign * move.better_score.squares() > 5);
    BOOST_TEST(move.loss.hundredths() == sign * (move.better_score - move.score).hundredths());
  }
}

BOOST_AUTO_TEST_CASE(each_move_is_reviewed_and_each_better_move_is_legal) {
  Random random(5);
  const Game game = random_game(Position::start(6), random);
  const GameReview review = quick_review(game);
  BOOST_REQUIRE_EQUAL(review.moves.size(), game.turns().size());
  int faults = 0;
  for (std::size_t i = 0; i < review.moves.size(); ++i) {
    const MoveReview& move = review.moves[i];
    if (move.fault != Fault::kNone) ++faults;
    BOOST_TEST(move.better.exists() == (move.loss > Score()));
    if (move.better.exists())
      BOOST_TEST(ReferenceBoard(to_fen(game.position_before(i))).play(to_string(move.better)));
  }
  BOOST_TEST(faults > 0);
  BOOST_TEST((review.moves.back().score > Score()) == (game.turns().back().color == Color::kWhite));
}

BOOST_AUTO_TEST_CASE(names_stay_text_in_the_table_and_on_the_page) {
  const TempFolder folder;
  AnalyzeSettings settings = quick_analysis();
  settings.html_path = folder / "page.html";
  const Printed printed =
      printed_by(run_analyze, settings,
                 "(;SZ[4]PW[<script>alert(1)</"
                 "script>]PB[a\\]b\x1b{{games}}]RE[W+<b>]EV[{{title}}];W[bdbbdd])");
  BOOST_TEST(
      printed.out.starts_with("<script>alert(1)</script> (White) - a]b {{games}} (Black)\n"));
  BOOST_TEST(holds(printed.out, "  1  white  b1-b3/d1"));
  BOOST_TEST(printed.err == "analysed 1 of 1 moves\n");
  const std::string page = file_text(settings.html_path);
  BOOST_TEST(holds(
      page, "<h1>&#60;script&#62;alert(1)&#60;/script&#62; (White) - a]b {{games}} (Black)</h1>"));
  for (const char* forbidden : {"<script>alert", "<b>", "http", "src="})
    BOOST_TEST(!holds(page, forbidden), forbidden);
}

BOOST_AUTO_TEST_CASE(the_page_is_checked_before_the_search_and_never_replaces_the_record) {
  const TempFolder folder;
  AnalyzeSettings settings = quick_analysis();
  settings.html_path = folder / "no" / "page.html";
  BOOST_TEST(error_of([&] { printed_by(run_analyze, settings, ""); }).starts_with("cannot write"));
  settings.path = settings.html_path = folder / "game.txt";
  write_file(settings.path, "d1-d7/g7");
  BOOST_TEST(error_of([&] {
               printed_by(run_analyze, settings, "");
             }).starts_with("the page would replace"));
  BOOST_TEST(file_text(settings.path) == "d1-d7/g7");
}

BOOST_AUTO_TEST_CASE(convert_picks_games_and_warns_of_what_is_lost) {
  const std::string two = "(;W[djddgd])(;SZ[3:1]AW[aa]AB[ca];W[aabaaa])";
  const Printed first = printed_by(run_convert, {"-", RecordFormat::kMoves, 1}, two);
  BOOST_TEST(first.out + first.err == "d1-d7/g7\n");
  const Printed all = printed_by(run_convert, {"-", RecordFormat::kMoves, 0}, two);
  BOOST_TEST(all.out == "d1-d7/g7\na1-b1/a1\n");
  BOOST_TEST(all.err.starts_with("warning: "));
  BOOST_TEST(error_of([&] {
               printed_by(run_convert, {"-", RecordFormat::kSgf, 3}, two);
             }) == "there is no game 3: '-' has 2");
  // 先手胜 in GBK.
  BOOST_TEST(holds(printed_by(run_convert, {"-", RecordFormat::kCcgc, 0}, "d1-d7/g7 1-0").out,
                   "[\xcf\xc8\xca\xd6\xca\xa4]"));
}

}  // namespace
}  // namespace amazons::testing
