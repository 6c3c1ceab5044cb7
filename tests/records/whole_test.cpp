// Input is understood whole, or refused with its cause.
#include <boost/test/unit_test.hpp>

#include "engine/notation/fen.hpp"
#include "engine/notation/moves.hpp"
#include "engine/records/dates.hpp"
#include "engine/records/json_syntax.hpp"
#include "engine/records/training_games.hpp"
#include "tests/records/reading.hpp"
#include "tests/support/outside.hpp"

namespace amazons::testing {
namespace {

// Cells count from 0 at a1, along the ranks.
std::string ludii_turn(int mover, int from, int to, int arrow) {
  const auto step = [&](int a, int b) {
    return "Move=[Move:mover=" + std::to_string(mover) + ",from=" + std::to_string(a) +
           ",to=" + std::to_string(b) + ",actions=[]]\n";
  };
  return step(from, to) + step(arrow, arrow);
}

std::string ludii_opening() {
  return "game=/lud/board/space/blocking/Amazons.lud\n" + ludii_turn(1, 3, 63, 66) +
         ludii_turn(2, 60, 33, 60) + ludii_turn(1, 6, 24, 94);
}

BOOST_AUTO_TEST_CASE(json_numbers_trials_and_wordy_lists_are_read) {
  check_all_read_as(
      kOpening,
      {
          R"(["d1-d7/g7", "a7-d4/a7", "g1-e3/e10"])",
          R"({"title": "club", "Moves": ["d1-d7/g7", "a7-d4/a7", "g1-e3/e10"], "over": false})",
          R"({"moves": "d1-d7/g7 a7-d4/a7 g1-e3/e10"})",
          R"([["d1", "d7", "g7"], {"from": "a7", "to": "d4", "arrow": "a7"}, "GJEHEA"])",
          R"({"games": [{"moves": [[3,9,3,3,6,3], [0,3,3,6,0,3], [6,9,4,7,4,0]]}]})",
          "{\"move\": \"d1-d7/g7\"}\n{\"move\": \"a7-d4/a7\"}\n{\"move\": \"g1-e3/e10\"}\n",
          "3 9 3 3 6 3\n0 3 3 6 0 3\n6 9 4 7 4 0\n",
          "start practice\nd1-d7(g7)\nshow\na7-d4(a7)\ng1-e3(e10)\nexit\n",
          "d1-d7/g7 then a7-d4/a7 and g1-e3/e10 adjourned",
          "#[AM][a][b][][][];1 d1d7(g7) a7d4(a7)\n2 g1e3(e10)",
          ludii_opening(),
      });
  check_all_read_as(
      "f8-d6/g3\n",
      {"1\n5 0 3 2 6 5\n", "2\n-1 -1 -1 -1 -1 -1\n5 0 3 2 6 5\n",
       R"({"requests":[{"x0":5,"y0":0,"x1":3,"y1":2,"x2":6,"y2":5}],"responses":[]})"});
}

BOOST_AUTO_TEST_CASE(what_the_newer_readers_cannot_use_is_refused) {
  check_refusals({
      {R"(["d1-d7/g7", "a7-e7/e8"])", "line 1: move 2 'a7-e7/e8': illegal move"},
      {"{\"moves\":\n[\"d1-d7/g7\",]}", "line 2: bad JSON"},
      {R"({"moves": [], "more": ["d1-d7/g7"]})", "line 1: there are moves under 'more'"},
      {R"({"moves": ["d1-d7/g7"], "moves": []})", "line 1: an object has the same key twice"},
      {R"({"version": 2, "moves": [], "plies": []})", "line 1: it has format version 2"},
      {"3 9 3 3 6 3\n0 3 3 6 0\n", "line 2: '0 3 3 6 0' is no move"},
      {"d1-d7/g7\nundo\nd1-d6/g6", "line 2: 'undo' cannot be followed"},
      {"(;W[djddgd])\na7-d4/a7", "line 2: 'a7-d4/a7' looks like a move"},
      {ludii_opening() + ludii_turn(2, 3, 4, 5), "line 9: illegal move"},
      {"{\"a\":" + repeated("[", kMaxJsonNesting), "line 1: the JSON is nested over 500 deep"},
      {"{\"a\":[" + repeated(",", kMaxJsonValues), "line 1: the JSON has over 4000000 values"},
      {repeated("a", kMaxRecordLineBytes + 1), "line 1: the line is over 1 MiB long"},
  });
}

BOOST_AUTO_TEST_CASE(a_game_that_stops_in_mid_turn_loads_its_whole_turns_with_a_warning) {
  for (const std::string& file :
       {std::string("(;W[djddgd];B[addgad];W[gjehea];B[jdhd])"),
        ludii_opening() + "Move=[Move:mover=2,from=69,to=67,actions=[]]\n"}) {
    BOOST_TEST(moves_read(file) == kOpening);
    BOOST_TEST(read_records(file)[0].warnings.at(0).ends_with(
        "move 4 has no arrow, so only the whole turns before it are loaded"));
  }
}

// A move that no board allows is put between the lines or words of a sound file. It cannot be
// played, so the file is refused, or else the move has become the text of a name or a comment.
BOOST_AUTO_TEST_CASE(a_word_that_looks_like_a_move_is_never_dropped) {
  using enum RecordFormat;
  Random random(14);
  int refused = 0;
  for (int i = 0; i < 1500; ++i) {
    Record record{
        random_game(Position::start(), random, 1 + random.below(6)), {"A b", "C"}, "E", "", ""};
    const std::array files{write_records({&record, 1}, random.pick(std::array{kMoves, kSgf, kPgn})),
                           write_records({&record, 1}, random.pick(std::array{kCcgc, kFen, kJson})),
                           ludii_opening(), std::string("3 9 3 3 6 3\n0 3 3 6 0 3\n")};
    std::string text = '\n' + random.pick(files) + '\n';
    const std::string word = random.pick(std::array{"b2-c9/j1", "b2c9(j1)", "B2-C9xJ1"});
    const std::size_t gap = text.find_first_of(" \n", random.below(text.size()));
    const std::string_view after = random.pick(std::array{" ", "\n", " so "});
    text.insert(gap + 1, word + std::string(after));
    std::vector<Record> read;
    if (error_of([&] { read = read_records(text); }) != "no error") {
      ++refused;
    } else {
      BOOST_TEST(write_records(read, kJson).find(word) != std::string::npos, text);
    }
  }
  BOOST_TEST(refused > 1000);
}

BOOST_AUTO_TEST_CASE(comments_variations_and_times_survive_a_conversion) {
  const std::vector<Record> records = read_records(
      "(;GM[18]TM[900]GN[final]C[before];W[djddgd]WL[891.5]C[a \\] b]TR[aa]"
      "(;B[addgad]BM[1];W[gjehea])(;B[jdhdhc]C[safer]))");
  const Record& record = records.at(0);
  BOOST_TEST(record.time_control == "900");
  BOOST_TEST(record.comment + record.sgf == "beforeGN[final]");
  BOOST_TEST(record.notes.at(0).comment + record.notes[0].sgf == "a ] bTR[aa]");
  BOOST_TEST(record.notes[0].time_left.value().count() == 891'500'000);
  BOOST_TEST((record.notes.at(1).fault == Fault::kMistake));
  const Variation& other = record.notes[1].variations.at(0);
  BOOST_TEST(to_string(other.game.turns().at(0).move) + other.notes.at(0).comment ==
             "j7-h7/h8safer");
  for (const RecordFormat format : {RecordFormat::kSgf, RecordFormat::kJson}) {
    BOOST_TEST((read_records(write_records(records, format)) == records));
  }
  Record without_sgf = record;
  without_sgf.sgf = without_sgf.notes[0].sgf = "";
  BOOST_TEST((read_records(write_records(records, RecordFormat::kPgn))[0] == without_sgf));
}

BOOST_AUTO_TEST_CASE(version_1_of_our_json_is_read) {
  const Record record = load_records(source_path("tests/records/data/version-1.jsonl")).at(0);
  BOOST_TEST(to_fen(record.game.position()) == "3q2q3/10/10/*2Q2*2q/10/10/Q2q5Q/10/10/6Q3 w");
  BOOST_TEST(record.players.white + ' ' + record.result == "Ada W+Resign");
  BOOST_TEST(record.notes.at(1).score.value().hundredths() == 125);
}

BOOST_AUTO_TEST_CASE(sgf_gets_as_much_of_a_date_as_is_certain) {
  for (const auto& [text, iso] : {std::pair("2018.08.03 14:00 合肥", "2018-08-03"),
                                  {"3 August 2018", "2018-08-03"},
                                  {"2018年8月3日", "2018-08-03"},
                                  {"25/12/2018", "2018-12-25"},
                                  {"01/02/2018", "2018"},
                                  {"last Tuesday", ""}}) {
    BOOST_TEST(iso_date(text) == iso);
  }
  const std::string sgf =
      write_records(read_records("#[AM][a][b][][2018.08.03 合肥][];"), RecordFormat::kSgf);
  BOOST_TEST(sgf.find("DT[2018-08-03]") != std::string::npos);
  BOOST_TEST(read_records(sgf)[0].date == "2018.08.03 合肥");
}

BOOST_AUTO_TEST_CASE(a_file_of_training_games_is_a_record) {
  const Move first = parse_move("d1-d7/g7");
  const Move second = parse_move("a7-d4/a7");
  const std::string game = train::training_game_bytes(
      {{{first, first, Score(30)}, {second, second, Score(-80)}}, Score(250)});
  const std::string file = train::games_header_bytes({}) + game;
  BOOST_TEST(moves_read(file) == "d1-d7/g7 a7-d4/a7\n");
  const Record record = read_records(file + game.substr(0, game.size() / 2)).at(0);
  BOOST_TEST(record.notes.at(1).score.value().hundredths() == 80);
  BOOST_TEST(record.result == "W+2.5");
  BOOST_TEST(record.warnings.size() == 1);
}

OUTSIDE_TEST_CASE(the_files_that_release_1_0_0_misread_give_their_moves, "faults") {
  int checked = 0;
  for (const auto& entry : std::filesystem::directory_iterator(*shared_path("faults"))) {
    const auto expected = std::filesystem::path(entry.path()).replace_extension(".moves");
    if (expected == entry.path() || !std::filesystem::exists(expected)) continue;
    BOOST_TEST(moves_read(file_text(entry.path())) == file_text(expected), entry.path());
    ++checked;
  }
  BOOST_TEST(checked >= 7);
}

}  // namespace
}  // namespace amazons::testing
