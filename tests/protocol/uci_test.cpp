#include <algorithm>
#include <boost/test/unit_test.hpp>

#include "engine/support/text.hpp"
#include "protocol/uci/uci_text.hpp"
#include "tests/protocol/conversation.hpp"

namespace amazons::testing {
namespace {

// "d1d7,d7g7" as "d1-d7/g7". The landing square has to be there twice.
std::string from_uci_move(const std::string& text) {
  const std::size_t comma = text.find(',');
  const std::size_t landing = text.find_first_not_of("0123456789", 1);
  const std::string to = text.substr(landing, comma - landing);
  BOOST_TEST_REQUIRE(text.substr(comma + 1).starts_with(to));
  return text.substr(0, landing) + '-' + to + '/' + text.substr(comma + 1 + to.size());
}

BOOST_AUTO_TEST_SUITE(uci)

BOOST_AUTO_TEST_CASE(a_whole_game_is_legal) {
  for (const std::string go : {"go wtime 3000 btime 3000 winc 50 binc 50\n",
                               "go p1time 5000 p2time 5000 p1inc 50 p2inc 50\n"}) {
    Session session(quick_settings(has(go, "wtime") ? Protocol::kUci : Protocol::kUgi));
    ReferenceBoard board;
    std::string position = "position startpos moves ";
    while (!board.moves().empty()) {
      const Lines lines =
          lines_of(talk(session, position + "\nquery p1turn\nquery result\n" += go));
      BOOST_TEST(lines[0] == (board.white_to_move() ? "response true" : "response false"));
      BOOST_TEST(lines[1] == "response none");
      const std::string& info = lines[lines.size() - 2];
      BOOST_TEST((has(info, " score ") && has(info, " time ")), info);
      const std::string move = lines.back().substr(std::string("bestmove ").size());
      BOOST_TEST_REQUIRE(board.play(from_uci_move(move)), move);
      position += move + ' ';
    }
    BOOST_TEST(talk(session, position + "\nquery gameover\nquery result\ngo\n") ==
               std::string("response true\nresponse ") + (board.white_to_move() ? "p2" : "p1") +
                   "win\ninfo depth 0 score mate 0 time 0\nbestmove (none)\n");
  }
}

BOOST_AUTO_TEST_CASE(managers_get_their_handshake) {
  const std::string output = talk(
      "\nuci\r\nsetoption name UCI_Variant value amazons\nsetoption name threads value 1\n"
      "setoption name clear hash value true\nsetoption name Net value <empty>\n"
      "ucinewgame\nisready\n");
  BOOST_TEST(output.starts_with("id name Amazons "));
  BOOST_TEST(has(output, "\noption name UCI_Variant type combo default amazons var amazons\n"));
  BOOST_TEST(has(output, "\noption name Threads type spin default 1 min 1 max 256\n"));
  BOOST_TEST(output.ends_with("\nuciok\nreadyok\n"));
  BOOST_TEST(talk("ugi\nuginewgame\n").ends_with("\nugiok\n"));
}

BOOST_AUTO_TEST_CASE(a_score_is_never_zero) {
  const Report even{{{{Move{{3, 0}, {3, 6}, {6, 6}}}, Score(), 1}}, 5, std::chrono::seconds(1)};
  BOOST_TEST(uci_info_lines(even) ==
             "info depth 1 multipv 1 score cp 1 nodes 5 nps 5 time 1000 pv d1d7,d7g7\n");
}

BOOST_AUTO_TEST_CASE(only_uci_names_a_move_to_ponder_on) {
  const std::string commands =
      "\nsetoption name Ponder value true\nsetoption name Depth value 2\ngo\n";
  BOOST_TEST(split_words(lines_of(talk("uci" + commands)).back()).size() == 4U);
  BOOST_TEST(split_words(lines_of(talk("ugi" + commands)).back()).size() == 2U);
}

BOOST_AUTO_TEST_CASE(an_open_ended_search_waits_to_be_stopped) {
  // In the second position the search has nothing to do, and still has to wait.
  for (const std::string position : {"position startpos\n", "position fen Q1*q w\n"}) {
    for (const std::string rest :
         {"go infinite\nisready\nstop\nstop\n", "go infinite\nisready\n",
          "go infinite\nisready\nquit\n", "go ponder\nisready\nponderhit\nponderhit\n"}) {
      const std::string output = talk(position + rest, quick_settings(Protocol::kUci));
      BOOST_TEST(starting_with("bestmove ", output).size() == 1U);
      BOOST_TEST(output.find("readyok") < output.find("bestmove"));
    }
  }
}

BOOST_AUTO_TEST_CASE(a_stopped_ponder_can_be_followed_at_once) {
  std::string commands = "uci\n";
  for (int round = 0; round < 20; ++round) commands += "go ponder\nstop\nposition startpos\ngo\n";
  BOOST_TEST(starting_with("bestmove ", talk(commands)).size() == 40U);
}

BOOST_AUTO_TEST_CASE(go_takes_its_options) {
  BOOST_TEST(has(talk("uci\nsetoption name MultiPV value 3\ngo nodes 100000\n"), " multipv 3 "));
  BOOST_TEST(talk("uci\ngo searchmoves a4a5,a5a6 p1time -5\n").ends_with("bestmove a4a5,a5a6\n"));
  BOOST_TEST(talk("uci\nposition startpos moves d1d7,d7g7\ngo perft 1\n").ends_with(": 1214\n"));
  const std::vector<std::string_view> words{"wtime", "9", "btime", "700", "binc", "30"};
  const Position black = Position::start().with_side_to_move(Color::kBlack);
  const GameClock clock = parse_go(words, black, {}).clock.value();
  BOOST_TEST((clock.left().count() == 700'000 && clock.control().increment.count() == 30'000));
}

BOOST_AUTO_TEST_CASE(bad_input_is_reported_and_changes_nothing) {
  Session session(quick_settings(Protocol::kUci));
  talk(session,
       "position fen 3q2q3/10/10/q8q/10/10/Q8Q/10/10/3Q2Q3[PPpp] w - - 0 1 moves d1d7,d7g7");
  const Game game = session.game();
  BOOST_TEST(game.turns().size() == 1U);
  for (const std::string command :
       {"position", "position fen 11", "position startpos moves d1d7,d7g7 d7d8,d8d9",
        "position startpos d1d7,d7g7 x", "setoption", "setoption name Hash value 0",
        "setoption name UCI_Variant value chess", "query", "hello"}) {
    const Lines lines = lines_of(talk(session, command));
    BOOST_TEST((lines.size() == 1 && lines[0].starts_with("info string error: ")), command);
    BOOST_CHECK(session.game() == game);
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace amazons::testing
