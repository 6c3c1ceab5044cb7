#include <boost/test/unit_test.hpp>
#include <set>

#include "engine/support/text.hpp"
#include "tests/protocol/conversation.hpp"

namespace amazons::testing {
namespace {

constexpr std::string_view kGoColumns = "ABCDEFGHJK";
constexpr const char* kBlackStarts = "3q2q3/10/10/q8q/10/10/Q8Q/10/10/3Q2Q3 b";

// Plays three replies such as "= K4" on the board.
bool play_go_squares(ReferenceBoard& board, const Lines& replies) {
  return board.play(move_text([&](int step) {
    return std::pair(static_cast<int>(kGoColumns.find(replies[step][2])),
                     std::stoi(replies[step].substr(3)) - 1);
  }));
}

Lines steps(const std::string& commands) {
  return gtp_replies(talk(commands + '\n', quick_settings(Protocol::kGtpSteps)));
}

Lines katago(const std::string& commands) {
  return gtp_replies(talk(commands + '\n', quick_settings(Protocol::kGtpKataGo)));
}

BOOST_AUTO_TEST_SUITE(one_square_gtp)

BOOST_AUTO_TEST_CASE(a_whole_game_with_colours_alternating_as_in_twogtp) {
  std::string commands = "boardsize 10\nclear_board\nkomi 6.5\n";
  for (int round = 0; round < 240; ++round) commands += "genmove b\ngenmove w\n";
  const Lines replies = steps(commands);
  ReferenceBoard board(kBlackStarts);
  Lines turn;
  std::string passed_on;
  std::size_t at = 3;
  for (; replies.at(at) != "= resign"; ++at) {
    const bool is_white = at % 2 == 0;
    BOOST_TEST_REQUIRE((replies[at] == "= pass") == (is_white != board.white_to_move()));
    passed_on += (is_white ? "play W" : "play B") + replies[at].substr(1) + '\n';
    if (replies[at] != "= pass") turn.push_back(replies[at]);
    if (turn.size() == 3) BOOST_TEST_REQUIRE(play_go_squares(board, std::exchange(turn, {})));
  }
  BOOST_TEST(board.moves().empty());
  BOOST_TEST((at % 2 == 0) == board.white_to_move());
  BOOST_TEST(steps(passed_on + "amazons-fen").back() == "= " + board.fen());
  BOOST_TEST(steps(passed_on + "gogui-rules_legal_moves").back() == "= ");
  BOOST_TEST(steps(passed_on + "gogui-rules_final_result").back() ==
             (board.white_to_move() ? "= Black wins." : "= White wins."));
}

BOOST_AUTO_TEST_CASE(gogui_sees_each_step) {
  const std::string start = "amazons-setup q*2/**2/Q2q b\n";
  BOOST_TEST(steps("gogui-rules_game_id").back() == "= Amazons");
  BOOST_TEST(steps("boardsize 8\ngogui-rules_board_size").back() == "= 8");
  BOOST_TEST(steps("gogui-rules_legal_moves").back() == "= A7 K7 D10 G10");
  BOOST_TEST(steps(start + "gogui-rules_legal_moves").back() == "= D1");  // A3 is shut in
  const std::string landed = start + "play b d1\nplay b D3\n";
  BOOST_TEST(steps(landed + "gogui-rules_side_to_move").back() == "= black");
  BOOST_TEST(steps(landed + "gogui-rules_legal_moves").back() == "= B1 D1 C2 D2 C3");
  BOOST_TEST(steps(landed + "gogui-rules_board").back() == "= X ? . X\n? ? . .\nO . . .");
  BOOST_TEST(steps(landed + "play b D1\ngogui-rules_board_gfx").back() ==
             "= COLOR #c03030 D1 A2 B2 B3");
  BOOST_TEST(steps(landed + "clear_board\ngogui-rules_legal_moves").back() == "= A7 K7 D10 G10");
}

BOOST_AUTO_TEST_CASE(a_bad_step_changes_nothing) {
  for (const std::string bad :
       {"play b I7", "play b B9", "play w A6", "play b pass", "play b A0"}) {
    const Lines replies = steps("play b A7\nplay w pass\n" + bad + "\nplay b A6");
    BOOST_TEST((replies[2][0] == '?' && replies[3] == "= "), bad);
  }
}

BOOST_AUTO_TEST_CASE(a_turn_begun_by_a_person_is_finished) {
  const Lines replies = steps("amazons-set depth 2\nplay b K7\ngenmove b\ngenmove b\namazons-fen");
  ReferenceBoard board(kBlackStarts);
  BOOST_TEST(play_go_squares(board, {"= K7", replies[2], replies[3]}));
  BOOST_TEST(replies[4] == "= " + board.fen());
}

BOOST_AUTO_TEST_CASE(a_whole_katago_game_ignores_colours) {
  std::string commands;
  for (int round = 0; round < 95; ++round) commands += "genmove b\ngenmove w\ngenmove\n";
  const Lines replies = katago(commands);
  ReferenceBoard board(kBlackStarts);
  auto next = replies.begin();
  for (; *next != "= pass"; next += 3) BOOST_TEST_REQUIRE(play_go_squares(board, {next, next + 3}));
  BOOST_TEST(board.moves().empty());
}

BOOST_AUTO_TEST_CASE(katago_turns_and_undo) {
  const std::string start = std::string("= ") + kBlackStarts;
  const std::string after = "= 6q3/10/10/q8q/10/10/Q2q2*2Q/10/10/3Q2Q3 w";
  BOOST_TEST(katago("name").back() == "= KataGo");
  BOOST_TEST(katago("play b D10\nplay w D4\nplay G4\namazons-fen").back() == after);
  BOOST_TEST(katago("p D10 D4 G4\nundo\nplay H4\nundo\nplay G4\namazons-fen").back() == after);
  BOOST_TEST(katago("play3 D10 D4 G4\nundo\nundo\nundo\namazons-fen").back() == start);
  BOOST_TEST(katago("play3 D10 D4 G4\nundo\nundo\nundo\nundo").back() == "? cannot undo");
  BOOST_TEST(katago("play3 D10 D4 G5\nundo").back() == "? cannot undo");
  BOOST_TEST(katago("genmove3").back() == katago("genmove\ngenmove\ngenmove").back());
  BOOST_TEST(katago("play b pass\ngenmove w").back() == "= pass");
  BOOST_TEST(katago("play b pass\nundo\ngenmove w").back() != "= pass");
}

BOOST_AUTO_TEST_CASE(analysis_streams_until_the_next_line) {
  const Lines replies = katago("4 lz-analyze b 1\nplay D10\nkata-analyze interval 1\nname");
  BOOST_TEST_REQUIRE(replies.size() == 4U);
  BOOST_TEST((replies[0].starts_with("=4\ninfo move ") && has(replies[0], " lcb ")));
  BOOST_TEST((replies[2].starts_with("=\ninfo move ") && has(replies[2], " utilityLcb ")));

  // With the amazon picked, each candidate is a different landing square, and starts its own pv.
  const std::string line = lines_of(replies[2]).back();
  const std::vector<std::string_view> words = split_words(line);
  std::set<std::string> seen;
  std::string candidate;
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (words[i] == "move") BOOST_TEST(seen.insert(candidate = words[i + 1]).second);
    if (words[i] == "pv") BOOST_TEST(words[i + 1] == candidate);
  }
  for (const std::string& square : seen) BOOST_TEST(katago("play D10\nplay " + square)[1] == "= ");

  const std::string played = katago("kata-genmove_analyze b 10").back();
  BOOST_TEST(played.starts_with("=\n"));
  BOOST_TEST(lines_of(played).back() == "play" + katago("genmove").back().substr(1));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace amazons::testing
