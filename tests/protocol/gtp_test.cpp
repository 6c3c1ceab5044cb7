#include <boost/test/unit_test.hpp>
#include <fstream>
#include <sstream>

#include "engine/support/text.hpp"
#include "protocol/cli/serve.hpp"
#include "tests/protocol/conversation.hpp"
#include "tests/support/samples.hpp"

namespace amazons::testing {
namespace {

using namespace std::chrono_literals;

BOOST_AUTO_TEST_SUITE(gtp)

BOOST_AUTO_TEST_CASE(a_whole_game_is_legal) {
  for (const bool ponder : {false, true}) {
    Settings settings = quick_settings();
    settings.ponder = ponder;
    Session session(settings);
    ReferenceBoard board;
    while (!board.moves().empty()) {
      const std::string reply = ask(session, board.white_to_move() ? "genmove w" : "genmove BLACK");
      BOOST_TEST_REQUIRE(board.play(reply.substr(2)), reply);
    }
    BOOST_TEST(ask(session, "amazons-fen") == "= " + board.fen());
    BOOST_TEST(ask(session, board.white_to_move() ? "genmove w" : "genmove b") == "= resign");
    BOOST_TEST(ask(session, "final_score").starts_with(board.white_to_move() ? "= B+" : "= W+"));
  }
}

BOOST_AUTO_TEST_CASE(lines_are_cleaned_and_replies_framed) {
  BOOST_TEST(talk("\xef\xbb\xbf# hello\n\n \t\r\n7\tna\x01me # note\r\nfoo\n3 undo\n4\nkomi 6.5") ==
             "=7 Amazons\n\n? unknown command\n\n?3 cannot undo\n\n?4 unknown command\n\n= \n\n");
  BOOST_TEST(talk("quit\nname\n") == "= \n\n");
  BOOST_TEST(ask("NAME") == "? unknown command");
}

BOOST_AUTO_TEST_CASE(quarry_gets_the_replies_that_it_needs) {
  const Lines replies = gtp_replies(
      talk("protocol_version\nlist_commands\nlist_games\nset_game Amazons\nboardsize 10\n"
           "clear_board\ntime_settings 900 0 0\nplay white D1-D7-I7\ntime_left black 900 0\n"
           "genmove black\n"));
  BOOST_TEST_REQUIRE(replies.size() == 10U);
  for (const std::string& reply : replies)
    BOOST_TEST((reply[0] == '=' && !has(reply, "\r")), reply);
  BOOST_TEST((has(replies[1], "\nlist_games\n") && has(replies[1], "\nset_game\n")));
  BOOST_TEST(replies[2] == "= Amazons");
}

BOOST_AUTO_TEST_CASE(every_command_is_known_and_documented) {
  const std::string manual =
      file_text(source_path("docs/gtp.md")) + file_text(source_path("docs/managers.md"));
  for (const Protocol protocol : {Protocol::kGtp, Protocol::kGtpSteps, Protocol::kGtpKataGo}) {
    Session session(quick_settings(protocol));
    for (const std::string& name : lines_of(ask(session, "list_commands").substr(2))) {
      BOOST_TEST(ask(session, "known_command " + name) == "= true");
      BOOST_TEST(ask(session, "help " + name).starts_with("= " + name));
      BOOST_TEST(has(manual, '`' + name), name);
    }
  }
  BOOST_TEST(ask("known_command foo") == "= false");
  const std::string options = file_text(source_path("docs/options.md"));
  for (const Option& option : all_options()) {
    BOOST_TEST(has(options, "`--" + std::string(option.name)), option.name);
  }
}

BOOST_AUTO_TEST_CASE(a_failed_command_names_the_cause_and_changes_nothing) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"play b d10-d5/d6", "illegal move: the amazon's path from d10 to d5 is blocked"},
      {"play b pass", "illegal move: there are no passes"},
      {"play red d10-d9/d8", "'red' is not a colour"},
      {"play b", "too few arguments"},
      {"genmove b w", "too many arguments"},
      {"boardsize 11", "unacceptable size"},
      {"boardsize x", "whole number"},
      {"komi x", "must be a number"},
      {"set_game Go", "unsupported game"},
      {"time_settings 5 x 1", "overtime period"},
      {"time_left w 5 -1", "moves left"},
      {"loadsgf /no/such.sgf", "cannot load file"},
      {"printsgf /no/such.sgf", "cannot write"},
      {"final_score", "cannot score"},
      {"amazons-setup 3/4 w", "bad FEN"},
      {"amazons-setup Q3q w a1-b1/a1 a1-b1/c1", "move 2: illegal move"},
      {"amazons-setup Q3q w moves a1-b1", "needs three squares"},
      {"amazons-clock w 100 x", "time in ms"},
      {"amazons-set hash 65537", "from 1 to 65536"},
      {"amazons-set threads 257", "from 1 to 256"},
      {"amazons-set player strong", "one of alphabeta"},
      {"amazons-set net /no/such.net", "/no/such.net"},
      {"amazons-set log /no/such.log", "cannot write"},
      {"amazons-set tune nothing=1", "nothing"},
      {"amazons-set protocol uci", "start-up"},
      {"amazons-set colour 1", "unknown option"},
      {"play b d10-d9/d8" + std::string(kMaxLineBytes, ' ') + "x", "line too long"},
  };
  Session session(quick_settings());
  ask(session, "play w d1-d7/g7");
  const Game game = session.game();
  for (const auto& [command, cause] : cases) {
    const Lines replies = gtp_replies(talk(session, "5 " + command + "\nname\n"));
    BOOST_TEST_REQUIRE(replies.size() == 2U);
    BOOST_TEST((replies[0].starts_with("?5 ") && has(replies[0], cause)), replies[0]);
    BOOST_CHECK(session.game() == game && session.settings() == quick_settings());
    BOOST_CHECK(!session.clock_of(Color::kWhite));
  }
}

BOOST_AUTO_TEST_CASE(a_line_of_exactly_the_limit_is_read) {
  BOOST_TEST(ask("name" + std::string(kMaxLineBytes - 4, ' ')) == "= Amazons");
}

BOOST_AUTO_TEST_CASE(a_closed_output_ends_the_loop) {
  Session session(quick_settings());
  std::istringstream in("name\nplay w d1-d7/g7\n");
  std::ostream closed(nullptr);
  serve(session, in, closed);
  BOOST_TEST(session.game().turns().empty());
}

BOOST_AUTO_TEST_CASE(positions_are_described) {
  Session session(quick_settings());
  BOOST_TEST(ask(session, "amazons-perft 2") == "= 4307152");
  BOOST_TEST(split_words(ask(session, "amazons-moves")).size() == 1U + 2176);
  ask(session, "amazons-setup q*2/**2/Q2q w\nplay w a1-b1/a1");
  BOOST_TEST(ask(session, "amazons-matrix") == "= 6 9 0 0\n9 9 0 0\n9 1 0 5");
  BOOST_TEST(ask(session, "amazons-pieces") ==
             "= 1 white b1 3 free\n5 black d1 4 free\n6 black a3 0 enclosed");
  BOOST_TEST(ask(session, "showboard") ==
             "= \n 3 B # . .\n 2 # # . .\n 1 # W . B\n   a b c d\nblack to move");
  BOOST_TEST(ask(session, "undo\namazons-fen") == "= q*2/**2/Q2q w");
}

BOOST_AUTO_TEST_CASE(scores_are_whites_whoever_moves) {
  for (const std::string side : {"w", "b"}) {
    Session session(quick_settings());
    ask(session, "amazons-setup Q6*1q " + side);
    BOOST_TEST(std::stod(ask(session, "amazons-eval").substr(2)) > 3);
    BOOST_TEST(has(ask(session, "amazons-eval"), "W w w w w w w # b B"));
    BOOST_TEST(std::stod(std::string(split_words(ask(session, "amazons-analyze"))[3])) > 3);
    BOOST_TEST(ask(session, "final_score") == (side == "w" ? "= W+4.5" : "= W+5.5"));
    BOOST_TEST(ask(session, "amazons-solve").starts_with("= white "));
    BOOST_TEST(ask(session, "amazons-fill w") == "= 6");
  }
  BOOST_TEST(ask("amazons-solve 1") == "= unknown");
  BOOST_TEST(lines_of(ask("amazons-analyze 60000 3")).size() == 3U);
}

BOOST_AUTO_TEST_CASE(puzzles_are_reached) {
  BOOST_TEST(ask("puzzle-checkers 5 0,0 1,1 3,3").starts_with("= 2\n"));
  BOOST_TEST(ask("puzzle-rooks 8 enemies 0,0") == "= 49");
  BOOST_TEST(ask("puzzle-crag 1 6 6").starts_with("= 50 "));
  BOOST_TEST(ask("puzzle-crag 1,1,6") == "= 6 sixes");
  BOOST_TEST(ask("puzzle-crag-optimal 1,6,6 1,6,6").starts_with("= 76\n"));
}

BOOST_AUTO_TEST_CASE(a_saved_game_loads_again) {
  const TempFolder folder;
  const std::string path = folder / "game.sgf";
  Session saved(quick_settings());
  ask(saved, "boardsize 6\ngenmove w\ngenmove b\ngenmove w\nprintsgf " + path);
  BOOST_TEST(ask(saved, "printsgf") + '\n' == "= " + file_text(path));
  Session loaded(quick_settings());
  ask(loaded, "loadsgf " + path + " 99");
  BOOST_CHECK(loaded.game() == saved.game());
  BOOST_TEST(ask(loaded, "loadsgf " + path + " 3\namazons-fen") == ask(saved, "undo\namazons-fen"));
  BOOST_TEST(ask(loaded, "clear_board\namazons-fen") == "= 1q2q1/q4q/6/6/Q4Q/1Q2Q1 w");
}

BOOST_AUTO_TEST_CASE(a_path_may_hold_spaces_bare_or_quoted) {
  const TempFolder folder;
  Session session(quick_settings());
  const std::string start = ask(session, "amazons-fen");
  const std::string after = ask(session, "play w d1-d7/g7\namazons-fen");
  for (const std::string name : {"club  games.sgf", "game 2", "game#3.sgf", "it's.sgf"}) {
    const std::string path = folder / name;
    for (const std::string& written : {path, '"' + path + '"'}) {
      std::filesystem::remove(path);
      BOOST_TEST(ask(session, "printsgf " + written + " # saved") == "= ");
      BOOST_TEST(std::filesystem::exists(path), written);
      BOOST_TEST(ask("loadsgf " + written + "\namazons-fen") == after);
      BOOST_TEST(ask("play w a4-a5/a6\nloadsgf " + written + " 1\namazons-fen") == start);
    }
  }
  const std::string log = folder / "my  log #1";
  ask(session, "amazons-set log '" + log + "'");
  BOOST_TEST(session.settings().log_path == log);
  BOOST_TEST(ask(session, "amazons-set depth 2#plies") == "= ");
  BOOST_TEST(session.settings().depth == 2);
}

BOOST_AUTO_TEST_CASE(moves_after_a_fen_are_played) {
  for (const std::string rest :
       {"w a1-b1/a1 e1-d1/e1", "w - - 0 1 moves a1b1,b1a1 e1d1,d1e1", "1. a1-b1/a1 E1-D1/E1"}) {
    BOOST_TEST(ask("amazons-setup Q3q " + rest + "\namazons-fen") == "= *Q1q* w");
    BOOST_TEST(has(talk("uci\nposition fen Q3q " + rest + "\nd\n"), "Fen: *Q1q* w"));
  }
}

BOOST_AUTO_TEST_CASE(the_answer_after_a_setup_depends_on_nothing_before) {
  const std::string question =
      "amazons-set depth 0\namazons-set nodes 2000\n"
      "amazons-setup 1q2q1/q4q/6/6/Q4Q/1Q2Q1 w\namazons-analyze";
  BOOST_TEST(ask(question + '\n' + question) == ask(question));
}

BOOST_AUTO_TEST_CASE(the_latest_search_is_told_for_white) {
  BOOST_TEST(ask("amazons-last-search") == "= ");
  const std::string reply = ask("amazons-setup Q6*1q b\ngenmove b\namazons-last-search");
  const std::vector<std::string_view> words = split_words(reply);
  BOOST_TEST_REQUIRE(words.size() >= 7U);
  BOOST_TEST((words[1] == "score" && words[3] == "depth" && words[5] == "nodes"));
  BOOST_TEST(std::stod(std::string(words[2])) > 3);
  BOOST_TEST(!has(ask("amazons-set player random\ngenmove w\namazons-last-search"), "score"));
}

BOOST_AUTO_TEST_CASE(a_million_rooks_fit_on_a_line) {
  std::string line = "puzzle-rooks 1000000000 enemies";
  for (int rook = 0; rook < 1'000'000; ++rook) line += " 999999999,999999999";
  BOOST_TEST(ask(line) == "= 999999998000000001");
}

BOOST_AUTO_TEST_CASE(reg_genmove_repeats_and_plays_nothing) {
  Session session(quick_settings());
  const std::string move = ask(session, "amazons-set player random\nreg_genmove w");
  BOOST_TEST(ask(session, "reg_genmove w") == move);
  BOOST_TEST(ReferenceBoard().play(move.substr(2)));
  BOOST_TEST(session.game().turns().empty());
  BOOST_TEST(ask(session, "amazons-set player greedy\ngenmove w") == "= d1-d3/b1");
}

BOOST_AUTO_TEST_CASE(clocks_and_caps_set_the_limits) {
  const auto most_after = [](const std::string& commands) {
    Session session(quick_settings());
    ask(session, "amazons-set depth 0\n" + commands);
    return session.limits_for(session.position()).max_time.value();
  };
  BOOST_CHECK(most_after("name") == 1s);
  BOOST_CHECK(most_after("time_settings 0 1 0") == 1s);
  BOOST_CHECK(most_after("amazons-set overhead 500\namazons-set movetime 70") == 70ms);
  BOOST_CHECK(most_after("time_settings 900 0 0\namazons-set movetime 70") == 70ms);
  BOOST_CHECK(most_after("time_settings 900 0 0\nclear_board") > 10s);
  BOOST_CHECK(most_after("amazons-set gametime 900000") > 10s);
  BOOST_CHECK(most_after("time_settings 900 0 0\ntime_left w 1 0") < 100ms);
  BOOST_CHECK(most_after("time_settings 900 0 0\ntime_left w 1 0\nclear_board") > 10s);
  BOOST_CHECK(most_after("time_settings 0 20 1\ntime_left w 20 1") < 19'500ms);
  BOOST_CHECK(most_after("amazons-clock w 100 5000") < 100ms);
  BOOST_CHECK(most_after("amazons-clock w 9000 0 1") > 2 * most_after("amazons-clock w 9000"));

  Session session(quick_settings());
  ask(session, "time_settings 60 0 0\ngenmove w");
  BOOST_CHECK(session.clock_of(Color::kWhite)->left() < 60s);
  BOOST_CHECK(session.clock_of(Color::kBlack)->left() == 60s);
}

BOOST_AUTO_TEST_CASE(a_settings_file_is_read_as_people_write_it) {
  const TempFolder folder;
  const std::string path = folder / "amazons.cfg";
  std::ofstream(path) << "\xef\xbb\xbf# mine\r\nMoveTime = 25 # ms\r\n\r\nponder=on\r\nlog = a#b";
  const Settings settings = with_settings_file({}, path);
  BOOST_TEST((settings.move_milliseconds == 25 && settings.ponder && settings.log_path == "a#b"));
  std::ofstream(path) << "depth = 2\nspeed = 3\n";
  BOOST_TEST(has(error_of([&] { with_settings_file({}, path); }), "line 2: unknown option"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace amazons::testing
