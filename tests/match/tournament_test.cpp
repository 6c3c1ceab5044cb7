#include <boost/test/unit_test.hpp>
#include <map>

#include "engine/movegen.hpp"
#include "engine/notation/fen.hpp"
#include "engine/notation/moves.hpp"
#include "engine/support/files.hpp"
#include "tests/match/harness.hpp"

namespace amazons::match {
namespace {

struct Tournament {
  std::string play(const std::string& arguments) const {
    return run_ok(arguments + " --out" + word(temp / "out"));
  }
  std::vector<GameResult> games() const { return games_in(temp / "out"); }
  int count_games(const std::string& white, const std::string& black) const {
    return count_of(testing::file_text(temp / "out/results.jsonl"),
                    R"("white":")" + white + R"(","black":")" + black + '"');
  }

  testing::TempFolder temp;
  std::string two = mock("gtp") + " --name A" + mock("gtp seed=1") + " --name B";
  std::string loser = mock("gtp fault=resign") + " --name C";
};

// By trying every move.
bool mover_wins(const Position& position, std::map<std::uint64_t, bool>& known) {
  if (const auto found = known.find(position.hash()); found != known.end()) return found->second;
  const auto wins = [&](Move move) { return !mover_wins(position.after(move), known); };
  const bool answer = std::ranges::any_of(legal_moves(position), wins);
  return known[position.hash()] = answer;
}

BOOST_FIXTURE_TEST_SUITE(tournaments, Tournament)

BOOST_AUTO_TEST_CASE(a_pair_shares_its_opening_and_an_odd_game_is_played) {
  play(two + " --size 7 --games 5 --concurrency 3");
  const std::vector<GameResult> all = games();
  BOOST_REQUIRE(all.size() == 5);
  BOOST_TEST(count_games("A", "B") == 3);
  BOOST_TEST((all[2].game.position_before(2) == all[3].game.position_before(2)));
  BOOST_TEST((all[1].game.position_before(2) != all[2].game.position_before(2)));
  for (const GameResult& game : all) {
    check_played_out(game);
    BOOST_TEST(game.time_used.black.count() > 0);
  }
}

BOOST_AUTO_TEST_CASE(a_round_robin_plays_every_pairing_with_both_colours) {
  const std::string output = play(loser + two + " --size 5 --games 4 --concurrency 2");
  for (const std::string white : {"A", "B", "C"}) {
    for (const std::string black : {"A", "B", "C"}) {
      BOOST_TEST(count_games(white, black) == (white == black ? 0 : 2));
    }
  }
  CHECK_CONTAINS(output, "\n3. C ");
  run_ok("report" + word(temp / "out") + " --html" + word(temp / "page.html"));
  BOOST_TEST(count_of(testing::file_text(temp / "page.html"), "<polyline") == 3);
}

BOOST_AUTO_TEST_CASE(a_gauntlet_plays_only_the_first_engines_pairings) {
  play(two + loser + " --size 5 --games 2 --gauntlet");
  BOOST_TEST(games().size() == 4);
  BOOST_TEST(count_games("C", "A") == 1);
  BOOST_TEST(count_games("B", "C") == 0);
}

BOOST_AUTO_TEST_CASE(a_sequential_test_stops_early_on_whole_pairs) {
  const std::string test = mock("gtp") + loser + " --size 6 --sprt 0,50 --concurrency 3";
  CHECK_CONTAINS(play(test), "H1 accepted after");
  const std::size_t played = games().size();
  BOOST_TEST(played < 100);
  BOOST_TEST(played % 2 == 0);
  play(test + " --resume");
  BOOST_TEST(games().size() == played);
  CHECK_CONTAINS(run_ok(loser + mock("gtp") + " --size 6 --sprt 0,50 --out" + word(temp / "h0")),
                 "H0 accepted");
}

BOOST_AUTO_TEST_CASE(repeated_games_draw_a_warning) {
  CHECK_CONTAINS(play(two + " --size 5 --games 6 --opening-plies 0"), "Warning: 4 of the games");
}

BOOST_AUTO_TEST_CASE(an_openings_file_may_set_up_any_board_and_the_margin_is_exact) {
  // Black is shut in. White has five squares in a row to fill, and one move is made.
  write_file(temp / "openings", "# a comment\n\nQ5*q w\n");
  const std::string able = mock("gtp lists=amazons-setup");
  const std::string output =
      play(able + able + " --games 2 --adjudicate --openings" + word(temp / "openings"));
  for (const GameResult& game : games()) {
    BOOST_TEST(to_fen(game.game.start()) == "Q5*q w");
    BOOST_TEST(to_string(game.winner) == "white");
    BOOST_TEST(game.margin.value_or(0) == 4.5);
  }
  CHECK_CONTAINS(output, "Mean margin 0.00 squares, in the 2 games");
}

BOOST_AUTO_TEST_CASE(adjudication_agrees_with_brute_force) {
  play(two + " --size 4 --games 20 --opening-plies 3 --adjudicate");
  int adjudicated = 0;
  std::map<std::uint64_t, bool> known;
  for (const GameResult& game : games()) {
    const Position& end = game.game.position();
    BOOST_TEST(mover_wins(end, known) == (end.side_to_move() == game.winner));
    if (game.reason == Reason::kAdjudicated) ++adjudicated;
  }
  BOOST_TEST(adjudicated > 10);
}

BOOST_AUTO_TEST_CASE(stats_prints_published_values) {
  CHECK_CONTAINS(run_ok("stats --pairs 97,3277,7650,3586,94 --sprt 0,2"), "\nLLR 2.94\n");
  CHECK_CONTAINS(run_ok("stats --pairs 127,4883,10712,5150,104 --sprt -1.75,0.25"), "\nLLR 3.01\n");
  CHECK_CONTAINS(run_ok("stats --pairs 871,26175,55983,26678,821 --sprt 0,2 --sprt-model logistic"),
                 "\nLLR -4.98\n");
  CHECK_CONTAINS(run_ok("stats --score 136,114"), "Elo 30.65 +/- 43.47");
}

BOOST_AUTO_TEST_CASE(a_flag_that_changes_nothing_is_pointed_out) {
  const std::string timed = mock("gtp") + " --engine-tc 99" + mock("gtp") + " --engine-tc 99";
  const std::map<std::string, std::string> idle{{"--margin", two + " --margin 5"},
                                                {"--gauntlet", two + " --gauntlet"},
                                                {"--tc", timed + " --tc 50"},
                                                {"--seed", two + " --seed 5 --opening-plies 0"}};
  for (const auto& [flag, arguments] : idle) {
    CHECK_CONTAINS(run_ok(arguments + " --size 4 --games 1 --out" + word(temp / flag)),
                   flag + " has no effect");
  }
  BOOST_TEST(!contains(play(timed + " --margin 5 --seed 5 --size 4 --games 1"), "no effect"));
  CHECK_CONTAINS(run_ok("check --size 4 --tc 50" + mock("uci") + " --engine-nodes 1"),
                 "--tc has no effect");
}

BOOST_AUTO_TEST_CASE(bad_flags_are_named_and_leave_no_folder) {
  const std::map<std::string, std::string> complaints{
      {"--games 0", "--games must be"},
      {"--size 11", "--size must be"},
      {"--tc 1+x", "--tc needs a number"},
      {"--tc 0", "--tc needs from"},
      {"--tc 0+0", "--tc needs from"},
      {"--tc 1:75", "--tc needs from"},
      {"--tc 1:-5", "--tc needs from"},
      {"--tc 0/60", "the moves of --tc"},
      {"--tc 40/0+1", "--tc needs from"},
      {"--event \"$(printf 'a\\nb')\"", "control character"},
      {"--count 3", "no use for --count"},
      {"--tc nan", "--tc needs a number"},
      {"--tc 1 --movetime 1", "not both"},
      {"--shard 3/2", "K of --shard"},
      {"--sprt 5,0", "--sprt needs a lower bound"},
      {"--sprt 0,5 --engine c", "exactly two engines"},
      {"--alpha 0.1", "--alpha needs --sprt"},
      {"--engine c --name A", "two engines are named 'A'"},
      {"--engine \"'c\"", "a quote is not closed"},
      {"--engine uci:c", "needs --movetime"},
      {"--engine sau:c --size 8", "only --size 10"},
      {"--engine botzone:c --size 10", "only --size 8"},
      {"--option \"a=$(printf 'b\\nquit')\"", "control character"},
      {"--frobnicate", "--frobnicate"},
      {"stray", "'stray'"}};
  for (const auto& [flags, complaint] : complaints) {
    CHECK_CONTAINS(run_failing(2, two + ' ' + flags + " --out" + word(temp / "out")), complaint);
  }
  BOOST_TEST(!std::filesystem::exists(temp / "out"));
  CHECK_CONTAINS(run_failing(2, two), "needs --out");
  CHECK_CONTAINS(run_failing(2, "stats --pairs 1,2,3"), "needs 5 numbers");
  CHECK_CONTAINS(run_failing(2, "stats --pairs 0,0,0,0,0"), "all zero");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace amazons::match
