#include <boost/test/unit_test.hpp>

#include "engine/notation/moves.hpp"
#include "engine/support/files.hpp"
#include "tests/match/harness.hpp"

namespace amazons::match {
namespace {

// Generous enough that a busy machine never loses a game on time.
constexpr const char* kRelaxed = " --movetime 100 --margin 60000";

struct Duel {
  // The engine under test has White in the first game and Black in the second.
  Duel(const std::string& engine, const std::string& flags,
       const std::string& opponent = "gtp seed=1") {
    // An engine on a short clock can be ended before it has written anything.
    write_file(temp / "log", "");
    const bool is_json = contains(engine, "json=1");
    output = run_ok(mock(engine + " log=" + word(temp / "log").substr(1)) +
                    (is_json ? " --option json=true " : " ") + flags + mock(opponent) +
                    " --games 2 --out" + word(temp / "out"));
    games = games_in(temp / "out");
    log = testing::file_text(temp / "log");
    BOOST_REQUIRE(games.size() == 2);
  }

  void check_both_lost(std::string_view reason, std::string_view detail = "") const {
    for (const GameResult& game : games) {
      BOOST_TEST(to_string(game.winner) == (game.index == 0 ? "black" : "white"));
      BOOST_TEST(name_of(game.reason) == reason, output);
      if (!detail.empty()) CHECK_CONTAINS(game.detail, detail);
    }
  }

  testing::TempFolder temp;
  std::string output;
  std::vector<GameResult> games;
  std::string log;  // all that the engine read
};

std::vector<std::string> every_dialect() {
  return {"gtp",
          "uci",
          "ugi",
          "sau",
          "botzone",
          "botzone keep=1",
          "botzone json=1",
          "botzone json=1 keep=1"};
}

BOOST_AUTO_TEST_SUITE(protocols)

BOOST_AUTO_TEST_CASE(every_dialect_plays_whole_games_through_noise) {
  for (const std::string& dialect : every_dialect()) {
    BOOST_TEST_INFO_SCOPE(dialect);
    const Duel duel(dialect + " noise=1", kRelaxed);
    for (const GameResult& game : duel.games) check_played_out(game);
  }
}

BOOST_AUTO_TEST_CASE(every_fault_loses_in_every_dialect) {
  for (const std::string& dialect : every_dialect()) {
    BOOST_TEST_INFO_SCOPE(dialect);
    const Duel exits(dialect + " ply=4 fault=exit", kRelaxed);
    exits.check_both_lost("crash", "exited with status 3 after writing 'out of cheese'");
    BOOST_TEST(exits.games[0].game.turns().size() == 4);
    BOOST_TEST(exits.games[1].game.turns().size() == 5);
    Duel(dialect + " fault=signal", kRelaxed).check_both_lost("crash", "signal 9");
    Duel(dialect + " ply=4 fault=illegal", kRelaxed).check_both_lost("illegal", "arrow must leave");
    Duel(dialect + " fault=garbage", kRelaxed).check_both_lost("illegal", "is not a");
    if (dialect != "sau") Duel(dialect + " fault=resign", kRelaxed).check_both_lost("resign");
  }
}

BOOST_AUTO_TEST_CASE(every_dialect_can_lose_on_time) {
  const std::string patient_opponent = " --margin 0 --movetime 60000";
  for (const std::string& dialect : every_dialect()) {
    BOOST_TEST_INFO_SCOPE(dialect);
    for (const char* fault : {" fault=stall", " fault=flood"}) {
      Duel(dialect + fault, "--engine-movetime 15" + patient_opponent).check_both_lost("time");
    }
    // No one move is too slow, but together they are.
    Duel(dialect + " delay=15", "--engine-tc 0.04+0.001" + patient_opponent)
        .check_both_lost("time");
  }
  Duel("botzone fault=linger", "--engine-movetime 15" + patient_opponent).check_both_lost("time");
}

BOOST_AUTO_TEST_CASE(a_faulty_engine_is_restarted_and_a_sound_one_is_kept) {
  const Duel refuses("gtp fault=refuse", kRelaxed);
  refuses.check_both_lost("illegal", "refused 'play white");
  BOOST_TEST(count_of(refuses.log, "started") == 2);
  BOOST_TEST(count_of(Duel("gtp", "--size 5").log, "started") == 1);
  BOOST_TEST(count_of(Duel("gtp", "--size 5 --restart").log, "started") == 2);
}

BOOST_AUTO_TEST_CASE(an_engine_that_exits_between_games_loses_nothing) {
  const Duel duel("gtp fault=one-game", "--size 6");
  for (const GameResult& game : duel.games) check_played_out(game);
  BOOST_TEST(count_of(duel.log, "started") == 2);
}

BOOST_AUTO_TEST_CASE(gtp_gets_only_the_commands_that_it_lists) {
  const std::string plain = Duel("gtp", "--size 5 --tc 600+1").log;
  CHECK_CONTAINS(plain, "list_commands\nboardsize 5\nclear_board\n");
  BOOST_TEST(plain.ends_with("quit\n"));
  for (const char* optional : {"time_", "amazons-", "set_game"}) {
    BOOST_TEST(!contains(plain, optional));
  }

  const std::string standard = "gtp lists=set_game,time_settings,time_left";
  const std::string in_seconds = Duel(standard, "--size 5 --tc 600.9+1").log;
  for (const char* line : {"set_game Amazons\n", "time_settings 600 0 0\n",
                           "time_left white 600 0\ngenmove white\n"}) {
    CHECK_CONTAINS(in_seconds, line);
  }
  CHECK_CONTAINS(Duel(standard, "--size 5 --movetime 20000").log, "time_settings 0 20 1\n");

  const std::string fine = standard + ",amazons-set,amazons-clock";
  CHECK_CONTAINS(Duel(fine, "--size 5 --tc 600.9+0.25").log, "amazons-clock white 600900 250\n");
  const std::string exact =
      Duel(fine, "--option hash=4 --size 5 --engine-movetime 20500 --engine-nodes 7").log;
  CHECK_CONTAINS(exact, "amazons-set movetime 20500\namazons-set nodes 7\namazons-set hash 4\n");
  BOOST_TEST(!contains(exact, "time_"));
  CHECK_CONTAINS(Duel(fine + ",amazons-options own-time=7", "--size 5 --movetime 20000").log,
                 "movetime 7\n");
}

BOOST_AUTO_TEST_CASE(every_spelling_of_a_clock_reaches_the_engine) {
  const std::string fine = "gtp lists=time_settings,time_left,amazons-clock";
  const auto told = [](const std::string& engine, const std::string& clock) {
    return Duel(engine, "--size 4 --margin 60000 --tc " + clock).log;
  };
  CHECK_CONTAINS(told(fine, "15:00"), "amazons-clock white 900000 0\n");
  CHECK_CONTAINS(told(fine, "1:00:30+0:02"), "amazons-clock white 3630000 2000\n");
  CHECK_CONTAINS(told(fine, "0+0.05"), "amazons-clock white 50 50\n");
  CHECK_CONTAINS(told(fine, "40/60"), "amazons-clock white 60000 0 40\ngenmove");
  const std::string standard = told(fine + " fault=no-periods", "40/60");
  CHECK_CONTAINS(standard, "time_settings 0 60 40\n");
  CHECK_CONTAINS(standard, "time_left white 60 40\n");
  CHECK_CONTAINS(told("uci", "40/1:00+1"), "winc 1000 binc 1000 movestogo 40\n");
  CHECK_CONTAINS(told("uci", "40/60"), " movestogo 39\n");
}

BOOST_AUTO_TEST_CASE(unequal_time_is_warned_of_before_the_first_game_and_in_the_report) {
  const std::string exact = "gtp lists=amazons-set";
  const std::string flags = "--name X --size 4 --margin 60000 --movetime ";
  const Duel plain("gtp lists=time_settings", flags + "900", exact);
  const std::string warning = "unequal: 'X' is told 1000 ms a move instead of 900 ms a move";
  BOOST_TEST(plain.output.find(warning) < plain.output.find("Game 1"));
  CHECK_CONTAINS(run_ok("report" + word(plain.temp / "out")), warning);
  CHECK_CONTAINS(testing::file_text(plain.temp / "out/report.html"), "is told 1000 ms a move");

  CHECK_CONTAINS(Duel("gtp", flags + "9000", exact).output, "'X' has no way to be told its time");
  CHECK_CONTAINS(Duel(exact + " delay=15", flags + "1", exact).output, "'X' took ");
  BOOST_TEST(!contains(Duel("gtp lists=time_settings", flags + "9000", exact).output, "unequal"));
}

BOOST_AUTO_TEST_CASE(each_move_keeps_its_time_and_what_the_engine_told) {
  const Duel duel("gtp lists=amazons-last-search", "--size 6 --movetime 60000", "uci");
  for (const GameResult& game : duel.games) {
    BOOST_REQUIRE(game.plies.size() == game.game.turns().size());
    BOOST_TEST((!game.plies[1].score && game.plies[1].time.count() == 0));
    ByColor<std::chrono::microseconds> times;
    for (std::size_t i = game.opening_plies; i < game.plies.size(); ++i) {
      const Color color = game.game.turns()[i].color;
      const bool is_gtp = (color == Color::kWhite) == (game.index == 0);
      BOOST_TEST(to_string(game.plies[i].score.value()) == (is_gtp                   ? "-1.25"
                                                            : color == Color::kWhite ? "0.50"
                                                                                     : "-0.50"));
      BOOST_TEST(game.plies[i].depth.value() == 3);
      BOOST_TEST(game.plies[i].nodes.value() == i + 1);
      times[color] += game.plies[i].time;
    }
    BOOST_TEST((times == game.time_used));
  }
  const Ply untold = Duel("gtp", "--size 4").games[0].plies.back();
  BOOST_TEST((untold.time.count() > 0 && !untold.score && !untold.depth && !untold.nodes));
  Duel("gtp lists=amazons-last-search fault=resign", "").check_both_lost("resign");
}

BOOST_AUTO_TEST_CASE(uci_and_ugi_get_options_and_both_clocks) {
  const std::string uci = Duel("uci", "--option 'Skill Level=3' --engine-tc 60+1 --tc 90").log;
  CHECK_CONTAINS(uci,
                 "uci\nsetoption name UCI_Variant value amazons\n"
                 "setoption name Skill Level value 3\nisready\nucinewgame\n");
  CHECK_CONTAINS(uci, "go wtime 60000 btime 90000 winc 1000 binc 0\n");

  const std::string ugi = Duel("ugi", "--size 6 --engine-tc 60 --engine-depth 3").log;
  CHECK_CONTAINS(ugi, "position fen 1q2q1/q4q/6/6/Q4Q/1Q2Q1 w - - 0 1 moves ");
  CHECK_CONTAINS(ugi, "go p1time 60000 p2time 60000 p1inc 0 p2inc 0 depth 3\n");
}

// The spellings are those of each protocol's own programs.
BOOST_AUTO_TEST_CASE(a_move_is_spelled_as_each_protocol_spells_it) {
  const std::string flags = std::string(kRelaxed) + " --opening-plies 0";
  const std::string opener = "gtp move=d1-d7/g7";
  CHECK_CONTAINS(Duel("gtp", flags, opener).log, "play white D1-D7-G7\n");
  CHECK_CONTAINS(Duel("uci", flags, opener).log, "position startpos moves d1d7,d7g7\n");
  CHECK_CONTAINS(Duel("sau", flags, opener).log, "end\nnew white\nmove DJDDGD\n");

  const std::string bot = Duel("botzone", flags, "gtp move=f1-d3/g6").log;
  CHECK_CONTAINS(bot, "started\n1\n-1 -1 -1 -1 -1 -1\n");
  CHECK_CONTAINS(bot, "started\n1\n5 0 3 2 6 5\n");
}

BOOST_AUTO_TEST_CASE(botzone_bots_get_their_data_back_and_can_keep_running) {
  CHECK_CONTAINS(Duel("botzone", kRelaxed).log, "\nmemo\n");
  CHECK_CONTAINS(Duel("botzone json=1", kRelaxed).log, "\"data\":\"memo\"");
  BOOST_TEST(count_of(Duel("botzone keep=1", kRelaxed).log, "started") < 6);
  check_played_out(Duel("botzone to-end=1", "--option keep-running=false").games[0]);
}

BOOST_AUTO_TEST_CASE(an_engine_that_cannot_start_stops_the_match_and_leaves_no_folder) {
  const testing::TempFolder temp;
  const std::string rest = mock("gtp") + " --movetime 10 --out" + word(temp / "out");
  for (const char* prefix : {"", "uci:", "ugi:", "sau:", "botzone:"}) {
    CHECK_CONTAINS(run_failing(1, std::string("--engine ") + prefix + "/no/such" + rest),
                   "engine 'such' cannot start: cannot run '/no/such'");
  }
  CHECK_CONTAINS(run_failing(1, "--engine false" + rest), "cannot start: exited with status 1");
  CHECK_CONTAINS(run_failing(1, "--engine cat --timeout 0.05" + rest), "did not answer in time");
  CHECK_CONTAINS(run_failing(1, mock("gtp fault=size") + rest), "refused 'boardsize 10'");
  CHECK_CONTAINS(run_failing(1, mock("uci") + " --option Hsah=1" + rest), "the option 'Hsah'");
  CHECK_CONTAINS(run_failing(1, mock("gtp") + " --option a=1" + rest), "does not list amazons-set");
  BOOST_TEST(!std::filesystem::exists(temp / "out"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace amazons::match
