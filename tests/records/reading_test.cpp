#include <boost/test/unit_test.hpp>

#include "engine/notation/fen.hpp"
#include "engine/notation/moves.hpp"
#include "engine/records/encoding.hpp"
#include "engine/records/formats.hpp"
#include "engine/records/records.hpp"
#include "engine/records/sgf_syntax.hpp"
#include "tests/records/reading.hpp"
#include "tests/support/outside.hpp"
#include "tests/support/reference_board.hpp"
#include "tests/support/samples.hpp"

namespace amazons::testing {
namespace {

// Each Latin-1 character in `width` bytes.
std::string widened(std::string_view text, std::size_t width, bool big_endian) {
  std::string wide;
  for (const char c : text) {
    std::string unit(width, '\0');
    (big_endian ? unit.back() : unit.front()) = c;
    wide += unit;
  }
  return wide;
}

BOOST_AUTO_TEST_CASE(plain_lists_read_in_every_notation) {
  check_all_read_as(kOpening, {
                                  "D1-D7-G7\nA7-D4-A7\nG1-E3-E10",
                                  "d1-d7xg7, a7-d4xa7, g1-e3xe10.",
                                  "1. d1-d7(g7) a7-d4 (a7)\n2. g1-e3(e10)",
                                  "1.d1–d7,g7; a7–d4,a7; 2.g1–e3,e10;",
                                  "1. d1-d7/g7 a7-d4/a7\n3. g1-e3/e10",
                                  "d1-d7/g7# sharp\na7-d4/a7 g1-e3/e10",
                                  "d1 d7 g7\na7 d4 a7\ng1 e3 e10",
                                  "d1d7,d7g7 a7d4,d4a7 g1e3,e3e10",
                                  "position startpos moves d1d7,d7g7 a7d4,d4a7 g1e3,e3e10",
                                  "d1d7 P@g7 a7d4 P@a7 g1e3 P@e10",
                                  "1) White: d1-d7/g7!\n1... Black: a7-d4/a7?\n2) White: g1-e3/e10",
                                  "Move 1: d1-d7/g7\nMove 2: a7-d4/a7\nMove 3: g1-e3/e10",
                                  "move,from,to,arrow\n1,d1,d7,g7\n2,a7,d4,a7\n3,g1,e3,e10\n",
                                  "１ ｄ１ｄ７（ｇ７）\u3000a7d4（a7）\n2\u00a0g1→e3×e10",
                                  "DJDDGD\nADDGAD\nGJEHEA",
                              });
}

BOOST_AUTO_TEST_CASE(titles_comments_and_blank_lines_are_skipped) {
  check_all_read_as(
      kOpening, {
                    "Club night, table A1 "
                    "(2024-02-03)\n=====\n\nd1-d7/g7\n\na7-d4/a7\n\ng1-e3/e10\n\nWhite won later\n",
                    "# d1-d2/d3 was also tried\nd1-d7/g7 // sharp\na7-d4/a7 ; not a7-a6/a5\n% "
                    "x\ng1-e3/e10 {or\n\ng1-g2/g3}",
                    "2018 final\n10/10/2018\nd1-d7/g7 (d1-d2/d3 (a4-a5/a6)) a7-d4/a7 g1-e3/e10 1-0",
                    "\xef\xbb\xbf\r\nd1-d7/g7\ra7-d4/a7\r\n\tg1-e3/e10\x1a",
                });
}

BOOST_AUTO_TEST_CASE(sgf_reads_as_each_program_writes_it) {
  check_all_read_as(
      kOpening,
      {
          "(;GM[18]FF[4]SZ[10];W[djddgd]WL[9];B[addgad];W[gjehea];\n)",
          "(;GM[18];B[djddgd];W[addgad];B[gjehea])",
          "(;EV[null]PB[x];W[d1-d7/g7];B[a7-d4/a7];W[g1-e3/e10];B[resign])",
          ("(;GM[18]IP[3q2q3/10/10/q8q/10/10/Q8Q/10/10/3Q2Q3[PPpp] w - - 0 "
           "1];W[djddgd];B[addgad];W[gjehea])"),
          ("My game (rated)\n( ;gm[18] ;w[DJDDGD] ; Black [addgad]C[a \\] "
           ";W[aaaaaa\\])];W[gjehea])\nBye"),
          "(;GM[18];W[djddgd](;B[addgad](;W[gjehea])(;W[gjgigh]))(;B[nonsense]))",
          "(;GM[1]SZ[10];W[dj];B[];W[dd];B[];W[gd];B[ad];W[];B[dg];W[];B[ad];W[gj];B[eh];W[ea])",
      });
}

BOOST_AUTO_TEST_CASE(the_first_move_decides_who_sits_at_the_bottom) {
  const auto start = [](const char* sgf) { return to_fen(read_records(sgf)[0].game.start()); };
  BOOST_TEST(start("(;W[djddgd])") == "3q2q3/10/10/q8q/10/10/Q8Q/10/10/3Q2Q3 w");
  BOOST_TEST(start("(;B[djddgd])") == "3Q2Q3/10/10/Q8Q/10/10/q8q/10/10/3q2q3 b");
  BOOST_TEST(start("(;B[dadggg])") == "3q2q3/10/10/q8q/10/10/Q8Q/10/10/3Q2Q3 b");
  BOOST_TEST(start("(;AW[aa]AB[cb]AA[ba:bb]PL[B]SZ[3:2])") == "Q*1/1*q b");
}

BOOST_AUTO_TEST_CASE(pgn_reads_in_short_and_long_form) {
  check_all_read_as(
      kOpening,
      {
          "[Variant \"amazons\"]\n\n1. Qdd7,g7 Qad4,a7 2. Qe3,e10 *",
          "[FEN \"startpos\"] 1. Qd1-d7,g7 $1 {good} 1... Q7d4,a7 ; or not\n2. Qg1e3,e10 1-0",
      });
}

BOOST_AUTO_TEST_CASE(championship_records_read_as_teams_write_them) {
  const std::string header = "#[AM][甲队][乙队][后手胜][2018.08.03 14:00 合肥][2018 CCGC]";
  const std::string tidy = header + ";\r\n1 d1d7(g7) a7d4(a7)\r\n2 g1e3(e10)\r\n";
  check_all_read_as(kOpening, {tidy, encode_gbk(tidy),
                               header + "； 第一局\n1  D1D7(G7)  A7D4(A7)\n2  G1E3(E10)\n3\n",
                               header + "\n1 DJDDGD ADDGAD\n2 GJEHEA"});
  // 甲 and 先手胜 by their published GBK codes.
  const Record record =
      read_records("#[AM][\xbc\xd7][b][\xcf\xc8\xca\xd6\xca\xa4][][];\n1 d1d7(g7)")[0];
  BOOST_TEST(record.players.white == "甲");
  BOOST_TEST(record.result == "W+");
  BOOST_TEST(read_records("#[AM][a][b][先手胜/后手胜][][];")[0].result == "");
}

BOOST_AUTO_TEST_CASE(names_survive_every_encoding) {
  const std::string latin = "(;PW[M\xfcller];W[djddgd])";
  for (const std::string& bytes :
       {latin, std::string("(;PW[Müller])"), "\xff\xfe" + widened(latin, 2, false),
        "\xfe\xff" + widened(latin, 2, true), widened(latin, 2, false), widened(latin, 2, true),
        std::string("\xff\xfe\0\0", 4) + widened(latin, 4, false)}) {
    BOOST_TEST(read_records(bytes)[0].players.white == "Müller");
  }
  // The second byte of this character is that of ']'.
  BOOST_TEST(read_records("(;CA[gb2312]PW[\x81\x5d];W[djddgd])")[0].players.white == "乚");
  const std::string long_name = repeated("甲a", 3000);
  BOOST_TEST((read_records(encode_gbk("#[AM][" + long_name + "]"))[0].players.white == long_name));
  BOOST_TEST(read_records(encode_gbk("(;PW[张三]PB[李四])"))[0].players.black == "李四");
  BOOST_TEST(read_records("(;CA[ANSI]PW[M\xfcller])")[0].players.white == "Müller");
  BOOST_TEST(read_records("(;CA[gb2312]PW[甲])")[0].players.white == "甲");
  // Too little for a detector to go by, but both formats prescribe Latin-1.
  for (const char* bytes : {"(;PW[Jos\xe9 O\x92Neil])", "[White \"Jos\xe9 O\x92Neil\"]"}) {
    BOOST_TEST(read_records(bytes)[0].players.white == "José O’Neil");
  }
  check_all_read_as("d1-d7/g7\n", {encode_gbk("1、d1d7（g7）"), encode_gbk("d1-d7×g7"),
                                   "d1\x96"
                                   "d7/g7",
                                   "d1-d7/g7 # ~{ab~}"});
}

BOOST_AUTO_TEST_CASE(several_games_are_told_apart) {
  const std::string both = std::string(kOpening) + std::string(kOtherOpening);
  check_all_read_as(
      both, {
                "1. d1-d7/g7 a7-d4/a7\n2. g1-e3/e10\n1. j4-j6/i6 j7-h7/h8\n2. a4-a6/b6",
                "d1-d7/g7 a7-d4/a7 g1-e3/e10 1-0 j4-j6/i6 j7-h7/h8 a4-a6/b6",
                "Game 1\nd1-d7/g7\na7-d4/a7\ng1-e3/e10\nGame 2\nj4-j6/i6\nj7-h7/h8\na4-a6/b6",
                both,
                ("[White \"a\"]\nd1-d7/g7 a7-d4/a7 g1-e3/e10\n#[AM][a][b][][][];\n1 j4j6(i6) "
                 "j7h7(h8)\n2 a4a6(b6)"),
                "(;W[djddgd];B[addgad];W[gjehea])\n\xef\xbb\xbf(;W[jgjeie];B[jdhdhc];W[agaebe])",
            });
}

BOOST_AUTO_TEST_CASE(faults_name_their_line_and_move) {
  check_refusals({
      {"d1-d7/g7\na7-e7/e8\n", "line 2: move 2 'a7-e7/e8': illegal move: the amazon's path"},
      {"d1-d7/g7\ng1-g5/g6\n", "line 2: move 2 'g1-g5/g6': illegal move: no black amazon on g1"},
      {"d1-d7/g7 a7-d4/a7\nd1-d2/d3\n", "line 2: move 3 'd1-d2/d3': illegal move"},
      {"d1-d7/g7 a7-d4/a7 g1-e3/e10 j7-j6/j5\nd1-d2/d3\n",
       "line 2: move 5 'd1-d2/d3': illegal move"},
      {"1. d1-d7/g7 a7-d4/a7\n2. d1-d2/d3 j7-j6/j5\n", "line 2: move 3 'd1-d2/d3': illegal move"},
      {"d1-d7/d7", "line 1: move 1 'd1-d7/d7': illegal move: the arrow must leave d7"},
      {"#N/A,d1,d7,g7\n2,a7,d4,a7\n3,g1,e3,e10", "line 2: move 1 'a7,d4,a7': it has the number 2"},
      {"1 d1d7(g7) a7d4(a7)\n2 g1g2(g3) j7j6(j5)\n4 a4a3(a2)",
       "line 3: move 5 'a4a3(a2)': it has the number 4"},
      {"[FEN \"Q2q w]\nd1-d7/g7", "line 1: '[FEN \"Q2q w]' is a damaged tag"},
      {"d10-d8/h4", "line 1: move 1 'd10-d8/h4': illegal move"},
      {"d1-d7/g7\r\na7-k4/a7", "line 2: move 2 'a7-k4/a7': a move is three squares"},
      {"d1-d7/g7\na7-d4", "line 2: move 2 'a7-d4': a move is three squares"},
      {"d1-d7 a7-d4/a7", "line 1: move 1 'd1-d7': a move is three squares"},
      {"d1-d7/g7 {so\na7-d4/a7", "line 1: this comment or variation is never closed"},
      {"1. Qd7,g7", "line 1: move 1 'Qd7,g7': ambiguous move"},
      {"e1-e2/e3 a5-a4/b4", "line 1: these moves fit more than one board"},
      {"Q1/1q w\na2-a1/b2 b1-a2/b1 a1-b1/a1",
       "line 2: move 3 'a1-b1/a1': illegal move: the game is over"},
      {"[Variant \"chess\"]", "line 1: this is a game of 'chess'"},
      {"\n[FEN \"9/8 w\"]", "line 2: bad FEN"},
      {"(;W[djddgd]\n;B[adedec])", "line 2: move 2 'B[adedec]': illegal move"},
      {"(;W[djddgd]\n;W[gjehea])", "line 2: move 2 'W[gjehea]': illegal move: it is black's turn"},
      {"(;W[djddgd]\n;B[addg];W[gjehea])",
       "line 2: move 2 'W[gjehea]': the turn before it, on line 2, has no"},
      {"(;W[djddgd];B[])", "line 1: move 2 'B[]': Amazons has no passes"},
      {"(;W[djddgd];AA[aa];B[addgad])", "line 1: 'AA[aa]': the board is changed"},
      {"(;AW[aa]AB[aa])", "line 1: 'AB[aa]': a point is set up twice"},
      {"(;W[djddgd])\n;B[addgad])", "line 2: a move stands outside its game"},
      {"(;W[djddgd];B[addgad]", "line 1: this game has no closing ')'"},
      {"(;W[djddgd])(;W[dj", "line 1: this value has no closing ']'"},
      {"(;GM[11])", "line 1: 'GM[11]': Amazons is GM[18]"},
      {"(;SZ[19])", "line 1: 'SZ[19]': the board size must be"},
      {"", "no game found"},
      {"Dear reader,\nhello there.", "no game found"},
      {std::string("\x89PNG\r\n\0\1\2\3", 10), "no game found"},
  });
}

BOOST_AUTO_TEST_CASE(limits_are_enforced) {
  const auto nested = [](std::size_t depth) {
    return repeated("(;", depth) + "W[djddgd]" + repeated(")", depth);
  };
  BOOST_TEST(moves_read(nested(kMaxSgfNesting)) == "d1-d7/g7\n");
  check_refusals({
      {nested(kMaxSgfNesting + 1), "line 1: variations are nested over 1000 deep"},
      {"(;C" + repeated("[]", kMaxSgfValues + 1) + ")", "line 1: this game has over 100000 values"},
      {repeated("(;)", kMaxRecords + 1), "there are over 100000 games"},
      {std::string(kMaxRecordBytes + 1, ' '), "a record file is at most 32 MiB"},
  });
}

BOOST_AUTO_TEST_CASE(file_errors_name_the_file) {
  const TempFolder folder;
  BOOST_TEST(error_of([&] {
               load_records(folder / "none.sgf");
             }).ends_with("none.sgf': No such file or directory"));
  BOOST_TEST(error_of([&] { load_records(folder / ""); }).ends_with("Is a directory"));
}

struct SavedGame {
  std::string name;
  std::size_t game;
  std::size_t turns;
  std::string last_move;
  std::string result;
};

void check_replays(const std::filesystem::path& folder, const std::vector<SavedGame>& samples) {
  for (const SavedGame& sample : samples) {
    BOOST_TEST_INFO_SCOPE(sample.name);
    const Record record = load_records(folder / sample.name).at(sample.game);
    BOOST_REQUIRE_EQUAL(record.game.turns().size(), sample.turns);
    BOOST_TEST(to_string(record.game.turns().back().move) == sample.last_move);
    BOOST_TEST(record.result == sample.result);
    ReferenceBoard board(to_fen(record.game.start()));
    for (const Turn& turn : record.game.turns()) BOOST_TEST(board.play(to_string(turn.move)));
    if (sample.result.size() == 2) BOOST_TEST(board.moves().empty());
  }
}

BOOST_AUTO_TEST_CASE(files_in_the_layouts_of_other_programs_replay_on_the_reference_board) {
  check_replays(source_path("tests/records/data"), {{"quarry.sgf", 0, 3, "g1-e3/e10", "W+Time"},
                                                    {"cutegames.pgn", 0, 1, "a1-b1/c1", "W+"},
                                                    {"cutegames.pgn", 1, 3, "a4-a6/b6", ""}});
}

OUTSIDE_TEST_CASE(files_saved_by_other_programs_replay_on_the_reference_board, "records") {
  check_replays(*shared_path("records"), {{"black-at-bottom-no-setup.sgf", 0, 3, "g1-e3/e10", ""},
                                          {"cutegames.pgn", 0, 61, "h3-h2/i1", "W+"},
                                          {"cutegames.pgn", 1, 74, "i3-j4/i3", "B+"},
                                          {"littlegolem.sgf", 0, 11, "f8-e9/g7", ""},
                                          {"playstrategy.txt", 0, 9, "j9-j10/j9", ""},
                                          {"quarry-10x10.sgf", 0, 70, "j5-j4/j5", "B+"},
                                          {"quarry-6x6-unfinished.sgf", 0, 8, "e4-c6/f3", ""},
                                          {"quarry-8x8.sgf", 0, 42, "c5-e7/c5", "B+"},
                                          {"quarry-resign.sgf", 0, 1, "d1-i6/j6", "W+Resign"},
                                          {"quarry-setup-black-bottom.sgf", 0, 3, "g1-e3/e10", ""},
                                          {"quarry-time-loss.sgf", 0, 2, "j7-c7/c5", "B+Time"}});
}

}  // namespace
}  // namespace amazons::testing
