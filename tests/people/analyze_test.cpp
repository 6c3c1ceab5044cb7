#include "protocol/analyze/analyze.hpp"

#include <boost/test/unit_test.hpp>
#include <sstream>

#include "engine/notation/fen.hpp"
#include "engine/notation/moves.hpp"
#include "engine/records/records.hpp"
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

// The evaluator says 2.5 here.
BOOST_AUTO_TEST_CASE(a_finished_game_is_counted_not_estimated) {
  Game game(parse_fen("1Q**q*Q1/**1***** w"));
  game.play(parse_move("g2-h2/g2"));
  const MoveReview move = quick_review(game).moves.at(0);
  BOOST_TEST(move.score.hundredths() == 150);
  BOOST_TEST(move.proved);
}

BOOST_AUTO_TEST_CASE(no_mark_goes_to_a_given_opening_or_a_game_that_stays_decided) {
  const auto table_of = [](const std::string& game) {
    return printed_by(run_analyze, quick_analysis(), game).out;
  };
  const std::string corridor = R"("fen": "1Q7q w", "moves": ["b1-a1/b1"]})";
  BOOST_TEST(holds(table_of('{' + corridor), "White: 0 inaccuracies, 0 mistakes, 1 blunder"));
  const std::string given = table_of(R"({"opening_plies": 1, )" + corridor);
  BOOST_TEST(holds(given, "  opening\n"));
  BOOST_TEST(holds(given, "White: 0 inaccuracies, 0 mistakes, 0 blunders"));
  // White shoots six of her squares away, and still wins.
  const std::string decided = table_of("Q9/**********/q********* w\na3-c3/d3");
  BOOST_TEST(holds(decided, "6.00\n"), decided);
  BOOST_TEST(holds(decided, "White: 0 inaccuracies, 0 mistakes, 0 blunders"));
}

BOOST_AUTO_TEST_CASE(a_list_of_positions_gets_a_score_and_a_move_for_each) {
  const std::string out = printed_by(run_analyze, quick_analysis(), "Q1*q w\nQ2*1q b\n").out;
  BOOST_TEST(holds(out, "  1    +0.50  proved  a1-b1/a1     Q1*q w\n"), out);
  BOOST_TEST(holds(out, "  2    +1.50  proved  f1-e1/f1     Q2*1q b\n"), out);
}

BOOST_AUTO_TEST_CASE(the_review_is_written_as_sgf_and_json) {
  const TempFolder folder;
  AnalyzeSettings settings = quick_analysis();
  settings.sgf_path = folder / "review.sgf";
  settings.json_path = "-";
  const std::vector<Record> records =
      read_records(printed_by(run_analyze, settings, "1Q7q w\nb1-a1/b1 {oops}").out);
  BOOST_TEST((load_records(settings.sgf_path) == records));
  const MoveNote& note = records.at(0).notes.at(0);
  BOOST_TEST((note.fault == Fault::kBlunder));
  BOOST_TEST(note.comment.starts_with("oops\n\nThis blunder loses"));
  BOOST_TEST((note.variations.at(0).game.turns().at(0).move == note.better));
}

BOOST_AUTO_TEST_CASE(a_match_folder_and_several_files_are_read_in_order) {
  const TempFolder folder;
  std::filesystem::create_directory(folder / "run");
  write_file(folder / "run" / "results.jsonl",
             R"({"game":2,"white":"b","black":"a","moves":["g1-g2/g3"],"winner":"black"})"
             "\n"
             R"({"game":1,"white":"a","black":"b","moves":["d1-d7/g7"],"winner":"white"})"
             "\n{\"game\":3,\"wh");
  ConvertSettings settings{folder / "run", RecordFormat::kMoves, 0, {"-"}};
  const Printed all = printed_by(run_convert, settings, "a4-a5/a6");
  BOOST_TEST(all.out == "d1-d7/g7\ng1-g2/g3\na4-a5/a6\n");
  BOOST_TEST(holds(all.err, "ends in half a line"));
  BOOST_TEST(printed_by(run_convert, {folder / "run", RecordFormat::kMoves, 2}, "").out ==
             "g1-g2/g3\n");
  settings.path = folder / "";
  BOOST_TEST(holds(error_of([&] { printed_by(run_convert, settings, ""); }), "not of a match"));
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
