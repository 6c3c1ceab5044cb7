#include "engine/notation/moves.hpp"

#include <boost/test/unit_test.hpp>

#include "engine/notation/botzone.hpp"
#include "engine/notation/fen.hpp"
#include "engine/notation/go.hpp"
#include "engine/notation/sau.hpp"
#include "engine/notation/uci.hpp"
#include "engine/support/text.hpp"
#include "tests/support/samples.hpp"

namespace amazons::testing {
namespace {

BOOST_AUTO_TEST_SUITE(notation)

BOOST_AUTO_TEST_CASE(every_spelling_of_a_move_reads_the_same) {
  for (const char* text : {"d1-d7/g7", "D1-D7-G7", "d1-d7xg7", "d1-d7(g7)", "d1 d7 g7", "d1d7g7",
                           "d1\u2013d7,g7", "d1d7,d7g7", "D1-D7XG7"}) {
    BOOST_TEST(to_string(parse_move(text)) == "d1-d7/g7");
  }
  BOOST_TEST(to_string(parse_move("j10i10i1")) == "j10-i10/i1");
}

BOOST_AUTO_TEST_CASE(malformed_moves_are_refused) {
  for (const char* text : {"", "pass", "d1-d7", "d1d7,d6g7", "k1-d7/g7", "d0-d7/g7", "d11-d7/g7",
                           "d1-d7/g7 5", "d1 d2 d2 d2 d3", "d99999999999-d7/g7"}) {
    BOOST_TEST(error_of([&] { parse_move(text); }).starts_with(quote(text) + " is not a move"));
  }
}

BOOST_AUTO_TEST_CASE(fen_reads_in_both_forms) {
  const std::string start = "3q2q3/10/10/q8q/10/10/Q8Q/10/10/3Q2Q3 w";
  BOOST_TEST(to_fen(Position::start()) == start);
  BOOST_TEST(to_fen(parse_fen(start + " - - 0 1")) == start);
  BOOST_TEST(to_fen(parse_fen("Qp1/Pq1[PPpp] b")) == "Q*1/*q1 b");
  BOOST_TEST(to_fen(parse_fen("1")) == "1 w");
}

BOOST_AUTO_TEST_CASE(a_bad_fen_names_its_fault) {
  const auto reason = [](const char* fen) { return error_of([&] { parse_fen(fen); }); };
  BOOST_TEST(reason(" ") == "bad FEN: it is empty");
  BOOST_TEST(reason("3/2") == "bad FEN: rank 1 has 2 squares, but the top rank has 3");
  BOOST_TEST(reason("10Q") == "bad FEN: rank 1 has over 10 squares");
  BOOST_TEST(reason("1/1/1/1/1/1/1/1/1/1/1") == "bad FEN: it has over 10 ranks");
  BOOST_TEST(reason("K1") == "bad FEN: 'K' is not Q, q, * or a number");
  BOOST_TEST(reason("QQQQQQQQQ") == "bad FEN: a side has at most 8 amazons");
  BOOST_TEST(reason("/") == "bad FEN: a board is from 1x1 to 10x10, not 0x2");
  BOOST_TEST(reason("Q1 x") == "bad FEN: 'x' is not a colour: use white or black");
}

BOOST_AUTO_TEST_CASE(a_move_after_a_fen_is_never_dropped) {
  for (const std::string rest :
       {"a1-b1/a1", "- - 0 1 moves a1b1,b1a1", "a1 b1 a1", "1.Qa1-b1,a1"}) {
    BOOST_TEST(error_of([&] { parse_fen("Q3q w " + rest); }).starts_with("bad FEN: moves"), rest);
  }
  BOOST_TEST(to_fen(parse_fen("Q3q b - - 0 1 ; id game1")) == "Q3q b");
}

// The spellings are those of each platform's own documents.
BOOST_AUTO_TEST_CASE(wire_notations_go_both_ways) {
  const Move opening = parse_move("d1-d7/g7");
  BOOST_TEST(to_uci(opening) == "d1d7,d7g7");
  BOOST_TEST(to_sau(opening) == "DJDDGD");
  BOOST_CHECK(from_sau("djddGD") == opening && !from_sau("DJDDGK") && !from_sau("DJDDG"));
  BOOST_TEST(to_go_text(parse_square("j10")) == "K10");
  BOOST_CHECK(parse_go_square("j4") == parse_square("i4"));
  const BotzoneMove numbers = parse_botzone_line("5 0 3 2 6 5");
  BOOST_TEST(to_string(from_botzone(numbers, Color::kBlack)) == "f8-d6/g3");
  BOOST_TEST(to_string(from_botzone(numbers, Color::kWhite)) == "f1-d3/g6");
  for (const Color starter : kColors) {
    BOOST_TEST(to_botzone_line(to_botzone(from_botzone(numbers, starter), starter)) ==
               "5 0 3 2 6 5");
  }
}

BOOST_AUTO_TEST_CASE(scores_print_in_squares) {
  BOOST_TEST(to_string(Score::from_move_lead(0)) == "-0.50");
  BOOST_TEST(to_string(Score(1205)) == "12.05");
}

BOOST_AUTO_TEST_CASE(users_text_stays_text) {
  BOOST_TEST(escape_html("<a href=\"x\">&'") == "&#60;a href=&#34;x&#34;&#62;&#38;&#39;");
  BOOST_TEST(quote("a\n\nb") == "'a??b'");
  BOOST_TEST(quote(std::string(1000, 'a')).size() == 125U);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace amazons::testing
