#include <boost/test/unit_test.hpp>

#include "engine/notation/fen.hpp"
#include "engine/notation/moves.hpp"
#include "engine/records/encoding.hpp"
#include "engine/records/formats.hpp"
#include "engine/records/records.hpp"
#include "engine/records/sgf.hpp"
#include "tests/support/samples.hpp"

namespace amazons::testing {
namespace {

using enum RecordFormat;

Record named_record(Game game, const std::string& name = "Ada") {
  return {std::move(game), {name, "Bob"}, "Club", "2024-05-17", "B+Resign"};
}

Game game_of(const std::vector<std::string>& moves) {
  Game game;
  for (const std::string& move : moves) game.play(parse_move(move));
  return game;
}

std::string written(const Record& record, RecordFormat format) {
  return write_records({&record, 1}, format);
}

BOOST_AUTO_TEST_CASE(each_format_has_its_published_shape) {
  const Record record = named_record(game_of({"d1-d7/g7", "a7-d4/a7", "g1-e3/e10"}));
  BOOST_TEST(written(record, kMoves) == "d1-d7/g7 a7-d4/a7 g1-e3/e10\n");
  BOOST_TEST(written(record, kFen) == "3q*1q3/10/10/*2Q2*2q/10/10/Q2q5Q/4Q5/10/10 b\n");
  BOOST_TEST(
      written(record, kCcgc) ==
      "#[AM][Ada][Bob][后手胜][2024-05-17][Club];\r\n1 d1d7(g7) a7d4(a7)\r\n2 g1e3(e10)\r\n");
  BOOST_TEST(written(record, kSgf) ==
             "(;GM[18]FF[4]CA[UTF-8]AP[Amazons:" AMAZONS_VERSION
             "]SZ[10]\n"
             "PW[Ada]\nPB[Bob]\nEV[Club]\nDT[2024-05-17]\nRE[B+Resign]\n"
             "AW[dj][gj][ag][jg]\nAB[ad][jd][da][ga]\nPL[W]\n;W[djddgd];B[addgad];W[gjehea])\n");
  BOOST_TEST(written(record, kPgn) ==
             "[Event \"Club\"]\n[Site \"?\"]\n[Date \"2024.05.17\"]\n[Round \"?\"]\n"
             "[White \"Ada\"]\n[Black \"Bob\"]\n[Result \"0-1\"]\n[Variant \"amazons\"]\n"
             "[ResultDetail \"B+Resign\"]\n\n1. Qd1-d7,g7 Qa7-d4,a7 2. Qg1-e3,e10 0-1\n\n");
}

BOOST_AUTO_TEST_CASE(sgf_pgn_and_fen_keep_any_position) {
  Random random(1);
  std::vector<Record> records(300);
  for (Record& record : records)
    record = named_record(random_game(random_setup(random), random, random.below(40)));
  BOOST_TEST((read_records(write_records(records, kSgf)) == records));
  BOOST_TEST((read_records(write_records(records, kPgn)) == records));
  BOOST_TEST(write_records(records, kSgf).find("\n\n") == std::string::npos);
  const std::string fens = write_records(records, kFen);
  BOOST_TEST(write_records(read_records(fens), kFen) == fens);
}

BOOST_AUTO_TEST_CASE(bare_moves_show_their_board_and_where_games_end) {
  Random random(2);
  std::vector<Record> records;
  for (int i = 0; i < 300; ++i) {
    const Position start =
        Position::start(kMinStartSide + i % 7).with_side_to_move(random.pick(kColors));
    records.push_back(named_record(random_game(start, random, 8 + random.below(80))));
    records.back().result = "B+";
  }
  BOOST_TEST((read_records(encode_gbk(write_records(records, kCcgc))) == records));
  BOOST_TEST(std::ranges::equal(read_records(write_records(records, kMoves)), records, {},
                                &Record::game, &Record::game));
}

BOOST_AUTO_TEST_CASE(names_stay_text) {
  for (const char* name :
       {"<script>", "a]b", "a][b", "a\\", "\"] [Black \"x", "(;GM[18];W[djddgd])", "{ ; # (", "1-0",
        "CA[Big5]", "联通 Müller 🏹"}) {
    Record record = named_record(game_of({"d1-d7/g7"}), name);
    record.result = "W+";
    for (const RecordFormat format : {kSgf, kPgn, kCcgc}) {
      const std::string text = written(record, format);
      BOOST_TEST((read_records(format == kCcgc ? encode_gbk(text) : text) == std::vector{record}),
                 text);
    }
  }
  const std::string sgf = to_sgf(named_record(Game(), "a\n\nb\x1b[2J\xff"));
  BOOST_TEST(sgf.find("PW[a  b [2J\ufffd]") != std::string::npos, sgf);
}

BOOST_AUTO_TEST_CASE(what_a_format_cannot_hold_is_refused) {
  Game twice = game_of({"d1-d7/g7"});
  twice.play(Color::kWhite, parse_move("g1-e3/e10"));
  BOOST_TEST((read_records(to_sgf(named_record(twice)))[0].game == twice));
  BOOST_TEST(error_of([&] { written(named_record(twice), kPgn); }) ==
             "game 1: one side moves twice running, which only sgf can hold");
  BOOST_TEST(error_of([] { written(named_record(Game(parse_fen("Q2q w"))), kCcgc); }) ==
             "game 1: ccgc has no place for this start position: use sgf or pgn");
}

BOOST_AUTO_TEST_CASE(a_damaged_file_is_refused_or_legal) {
  Random random(3);
  int refused = 0;
  for (int i = 0; i < 4000; ++i) {
    const Record record = named_record(random_game(Position::start(6), random, 10));
    std::string text = written(record, random.pick(std::array{kMoves, kSgf, kPgn, kCcgc, kFen}));
    text.replace(random.below(text.size()), random.below(3), 1,
                 random.pick(std::string_view("()[]{};\\\"#\n 1aq\xff")));
    std::vector<Record> read;
    if (error_of([&] { read = read_records(text); }) != "no error") ++refused;
    for (const Record& each : read)
      BOOST_TEST((read_records(to_sgf(each))[0].game == each.game), text);
  }
  BOOST_TEST(refused > 1000);
}

}  // namespace
}  // namespace amazons::testing
