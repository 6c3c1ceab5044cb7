#include <algorithm>
#include <boost/test/unit_test.hpp>

#include "engine/notation/moves.hpp"
#include "engine/support/text.hpp"
#include "protocol/uci/uci_text.hpp"
#include "tests/protocol/conversation.hpp"
#include "tests/support/samples.hpp"

// A manager always gets its answer.
namespace amazons::testing {
namespace {

// Its searches end only when they are told to.
Settings patient_uci() {
  Settings settings = quick_settings(Protocol::kUci);
  settings.depth = 0;
  settings.move_milliseconds = 3'600'000;
  return settings;
}

bool names_legal_move(const std::string& line, ReferenceBoard board = ReferenceBoard()) {
  return board.play(to_string(parse_move(split_words(line).at(1))));
}

std::string random_go(Random& random) {
  const Lines words{
      "wtime", "btime",     "winc",  "p1time",      "movestogo", "movetime",
      "depth", "nodes",     "mate",  "searchmoves", "infinite",  "ponder",
      "-2",    "0",         "1.5",   "3",           "1e99",      "99999999999999999999",
      "nan",   "a4a5,a5a6", "a1a2,", "sideways",    "\xff",      "go"};
  std::string line = "go";
  for (auto count = random.below(6); count > 0; --count)
    line += ' ' + words[random.below(words.size())];
  return line;
}

BOOST_AUTO_TEST_SUITE(uci_answers)

BOOST_AUTO_TEST_CASE(any_go_ends_in_one_legal_bestmove) {
  for (const std::string arguments :
       {"wtime 3000 btime 3000 movestogo -2", "depth 0", "depth -1", "nodes 0", "nodes 1e3",
        "movetime 0", "movetime -5", "movetime 10.5", "wtime 0.5 winc -1", "depth", "depth x",
        "sideways", "perft -1", "perft x", "mate 0", "searchmoves", "searchmoves a1a2,a2a3"}) {
    const Lines answers = starting_with("bestmove ", talk("uci\ngo " + arguments + '\n'));
    BOOST_TEST_REQUIRE(answers.size() == 1U, arguments);
    BOOST_TEST(names_legal_move(answers[0]), arguments);
  }
}

BOOST_AUTO_TEST_CASE(unknown_words_are_skipped_and_the_rest_is_obeyed) {
  const std::string output = talk("uci\njoho go sideways searchmoves a1a2,a2a3 x a4a5,a5a6\n");
  BOOST_TEST(starting_with("info string error: ", output).size() == 4U);
  BOOST_TEST(output.ends_with("bestmove a4a5,a5a6\n"));
  const GoCommand go =
      parse_go(split_words("depth nodes 99.6 foo movetime 1e2"), Position::start(), {});
  BOOST_TEST((!go.caps.depth && go.caps.nodes == 100U && go.caps.max_time == Duration(100'000)));
}

BOOST_AUTO_TEST_CASE(random_bursts_get_one_bestmove_for_each_go) {
  const Lines others{"stop",
                     "isready",
                     "ponderhit",
                     "ucinewgame",
                     "uci",
                     "d",
                     "",
                     "hello",
                     "position startpos",
                     "position startpos moves d1d7,d7g7",
                     "position startpos moves a1a2,a2a3",
                     "position fen Q1*q w",
                     "position fen Q*q b",
                     "position fen",
                     "setoption name MultiPV value 2",
                     "setoption name Hash value -1",
                     "setoption name Ponder value true",
                     "setoption name Skill Level value 7",
                     "setoption name Clear Hash"};
  Random random(14);
  for (int burst = 0; burst < 60; ++burst) {
    std::string input;
    for (int line = 0; line < 25; ++line) {
      input +=
          (random.below(3) == 0 ? random_go(random) : others[random.below(others.size())]) + '\n';
    }
    if (burst % 2 == 0) input += "quit\n";
    const std::string output = talk(input, quick_settings(Protocol::kUci));
    BOOST_TEST(starting_with("bestmove ", output).size() == starting_with("go", input).size(),
               input);
    BOOST_TEST(starting_with("readyok", output).size() == starting_with("isready", input).size());
  }
}

BOOST_AUTO_TEST_CASE(stop_quit_and_isready_are_heard_behind_any_command) {
  for (const std::string change :
       {"position startpos moves d1d7,d7g7", "setoption name Hash value 2", "ucinewgame", "go"}) {
    for (const std::string end : {"stop\n", "quit\n"}) {
      const std::string output = talk_live(
          patient_uci(), {{"go\n", "info depth"}, {change + "\nisready\n", "readyok"}, {end, ""}});
      const Lines answers = starting_with("bestmove ", output);
      BOOST_TEST_REQUIRE(answers.size() == (change == "go" ? 2U : 1U));
      BOOST_TEST(names_legal_move(answers[0]));
      BOOST_TEST(output.find("readyok") < output.find("bestmove"));
    }
  }
}

BOOST_AUTO_TEST_CASE(setoption_waits_for_an_open_ended_search) {
  for (const std::string go : {"go infinite\n", "go ponder\n"}) {
    const std::string output =
        talk_live(patient_uci(), {{go + "setoption name MultiPV value 4\nisready\n", "readyok"},
                                  {"", "info depth"},
                                  {"isready\n", "readyok"},
                                  {"stop\n", "bestmove"},
                                  {"go depth 1\n", "bestmove"}});
    BOOST_TEST(output.rfind("readyok") < output.find("bestmove"));
    BOOST_TEST(has(output.substr(output.find("bestmove")), " multipv 4 "));
  }
}

BOOST_AUTO_TEST_CASE(after_a_stop_readyok_follows_the_move) {
  const std::string output =
      talk("go\nsetoption name Hash value 2\nstop\nisready\n", patient_uci());
  BOOST_TEST(output.ends_with("\nreadyok\n"));
}

BOOST_AUTO_TEST_CASE(quit_waits_for_a_short_count_and_ends_a_long_one) {
  ReferenceBoard board("q2/3/2Q w");
  std::size_t count = 0;
  for (const std::string& first : board.moves()) {
    ReferenceBoard after = board;
    BOOST_REQUIRE(after.play(first));
    for (const std::string& second : after.moves()) {
      ReferenceBoard last = after;
      BOOST_REQUIRE(last.play(second));
      count += last.moves().size();
    }
  }
  BOOST_TEST(talk("position fen q2/3/2Q w\ngo perft 3\nquit\n", patient_uci()) ==
             "Nodes searched: " + std::to_string(count) + '\n');
  BOOST_TEST(has(talk("go perft 9\nquit\n", patient_uci()), "perft was stopped"));
}

BOOST_AUTO_TEST_CASE(a_proved_length_is_a_mate_score) {
  const auto score_of = [](int hundredths, int plies) {
    Line line{{parse_move("d1-d7/g7")}, Score(hundredths), 1, true};
    line.plies_to_end = plies;
    return uci_info_lines({{line}, 1, {}});
  };
  BOOST_TEST(has(score_of(50, 1), " score mate 1 "));
  BOOST_TEST(has(score_of(50, 5), " score mate 3 "));
  BOOST_TEST(has(score_of(-50, 4), " score mate -2 "));
}

BOOST_AUTO_TEST_CASE(skill_has_its_usual_name) {
  Session session(quick_settings());
  BOOST_TEST(has(talk(session, "uci\nsetoption name Skill Level value 3\n"),
                 "\noption name Skill Level type spin default 20 min 1 max 20\n"));
  BOOST_TEST(session.settings().skill == 3);
}

BOOST_AUTO_TEST_CASE(gametime_is_the_clock_when_go_brings_none) {
  Session session(quick_settings());
  talk(session, "uci\nsetoption name Gametime value 60000\ngo\n");
  BOOST_CHECK(session.clock_of(Color::kWhite).value().left() < std::chrono::seconds(60));
}

BOOST_AUTO_TEST_CASE(bench_is_a_command_and_keeps_the_position) {
  Session session(quick_settings());
  const Lines lines = lines_of(talk(session, "uci\nposition fen Q1*q w\nbench repeat 2\nquit\n"));
  BOOST_TEST((has(lines.back(), " nodes ") && lines.back().ends_with(" nps")));
  BOOST_TEST(session.position().size().width == 4);
  BOOST_TEST(has(talk("bench\nstop\n", patient_uci()), "the bench was stopped"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace amazons::testing
