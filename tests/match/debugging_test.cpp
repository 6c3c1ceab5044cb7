#include <boost/test/unit_test.hpp>
#include <cstdlib>
#include <map>
#include <regex>

#include "engine/support/files.hpp"
#include "engine/support/text.hpp"
#include "tests/match/harness.hpp"

namespace amazons::match {
namespace {

struct Debugging {
  std::string play_against_sound_engine(const std::string& engine, const std::string& flags) const {
    return run_ok(mock(engine) + mock("gtp seed=1") + " --games 2 --out" + word(out) + ' ' + flags);
  }
  std::string first_log() const { return testing::file_text(out / "logs/00001.log"); }

  testing::TempFolder temp;
  std::filesystem::path out = temp / "out";
  std::filesystem::path sample = testing::source_path("docs/sample_engine.py");
  std::string python = word(AMAZONS_PYTHON) + word(sample);
};

bool has_python(boost::unit_test::test_unit_id /*test*/) {
  return std::filesystem::exists(AMAZONS_PYTHON);
}

BOOST_FIXTURE_TEST_SUITE(debugging, Debugging)

BOOST_AUTO_TEST_CASE(a_silence_names_the_command_the_wait_and_what_came) {
  const std::string output = run_failing(
      1, mock("gtp lists=name fault=no-blank") + mock("gtp") + " --timeout 1.5 --out" + word(out));
  CHECK_CONTAINS(output, " s after 'list_commands' it had sent '= play\\nname\\n'");
  CHECK_CONTAINS(output, "with a blank line");
  std::smatch wait;
  BOOST_REQUIRE(std::regex_search(output, wait, std::regex("in time: ([0-9.]+) s")));
  BOOST_TEST(std::stod(wait[1]) > 1.0);
}

BOOST_AUTO_TEST_CASE(a_crash_at_the_start_shows_more_than_one_line_of_stderr) {
  write_file(temp / "broken.sh",
             "echo Traceback >&2; echo '  line 7' >&2; echo NameError >&2; exit 4");
  const std::string output = run_failing(
      1, "--engine \"sh" + word(temp / "broken.sh") + '"' + mock("gtp") + " --out" + word(out));
  for (const char* part : {"status 4", "! Traceback\n", "!   line 7\n", "! NameError\n"}) {
    CHECK_CONTAINS(output, part);
  }
}

BOOST_AUTO_TEST_CASE(a_fault_keeps_both_sides_lines_and_stderr_with_times) {
  CHECK_CONTAINS(play_against_sound_engine("gtp ply=4 fault=exit", "--size 6"), "logs/00002.log");
  for (const char* line :
       {"white > list_commands", "black > genmove black", "black < = [a-f][1-6]-.*",
        "white ! out of cheese", "white # exited with status 3.*"}) {
    const std::regex timed(std::string("\n +[0-9]+\\.[0-9]{3} ") + line + '\n');
    BOOST_TEST(std::regex_search(first_log(), timed), line << " is not in " << first_log());
  }
}

BOOST_AUTO_TEST_CASE(a_sound_game_keeps_its_log_only_on_request) {
  play_against_sound_engine("gtp", "--size 5");
  BOOST_TEST(!std::filesystem::exists(out / "logs"));
  run_ok("--resume --debug --games 4 --out" + word(out));
  BOOST_TEST(!std::filesystem::exists(out / "logs/00002.log"));
  const std::string log = testing::file_text(out / "logs/00004.log");
  BOOST_TEST(count_of(log, "> genmove") == std::ssize(games_in(out)[3].game.turns()) - 2);
}

BOOST_AUTO_TEST_CASE(a_log_is_capped_and_keeps_its_end) {
  write_file(
      temp / "flood.sh",
      "yes complaint | head -n 20000 >&2; read command; printf '=\\n\\n'\n"
      "while read command; do\n"
      "  case $command in genmove*) yes chatter | head -n 20000; echo last >&2; exit;; esac\n"
      "  printf '=\\n\\n'\n"
      "done\n");
  run_ok("--engine \"sh" + word(temp / "flood.sh") + '"' + mock("gtp") + " --games 1 --out" +
         word(out));
  BOOST_TEST(first_log().size() < 256 * 1024);
  for (const char* part : {"lines of stderr were dropped", "lines of the protocol were dropped",
                           "! last\n", "# exited with status 0"}) {
    BOOST_TEST(contains(first_log(), part), part);
  }
}

BOOST_AUTO_TEST_CASE(check_passes_a_sound_engine_of_every_protocol) {
  for (const char* dialect : {"gtp", "uci", "ugi", "sau", "botzone keep=1"}) {
    const std::string output = run_ok("check --timeout 60" + mock(dialect));
    CHECK_CONTAINS(output, "legal moves as black");
    CHECK_CONTAINS(output, " can play a match");
  }
}

BOOST_AUTO_TEST_CASE(check_only_warns_of_what_a_match_does_not_need) {
  const std::string lax = run_ok("check --size 5 --timeout 60" + mock("gtp"));
  for (const char* warning : {"accepts an unknown command", "accepts an illegal move",
                              "does not list protocol_version", "no way to be told its time"}) {
    CHECK_CONTAINS(lax, warning);
  }
  CHECK_CONTAINS(run_ok("check --size 5 --timeout 60" + mock("gtp strict=1")),
                 "refuses an illegal");
}

BOOST_AUTO_TEST_CASE(check_fails_with_the_cause_and_the_cure) {
  const std::map<std::string, std::pair<std::string, std::string>> faults{
      {mock("gtp fault=no-blank-after-play"), {"its reply to 'play white", "with a blank line"}},
      {mock("gtp fault=refuse"), {"refused 'play white", "Answer it with '='"}},
      {mock("gtp fault=illegal ply=6"), {"arrow must leave", "Play only legal moves"}},
      {mock("uci fault=garbage"), {"is not a move", "three squares"}},
      {mock("gtp fault=exit ply=6"), {"! out of cheese", "Keep running until quit"}},
      {mock("gtp fault=no-line-feed") + " --timeout 1.5", {"'list_commands'", "and then flush"}},
      {mock("gtp fault=stall") + " --movetime 20 --margin 0",
       {"white' it had sent nothing", "Flush stdout"}},
      {" --engine /no/such", {"cannot run '/no/such'", "Give the program's path"}}};
  for (const auto& [engine, parts] : faults) {
    const std::string output = run_failing(1, "check --size 6" + engine);
    CHECK_CONTAINS(output, parts.first);
    CHECK_CONTAINS(output, parts.second);
    CHECK_CONTAINS(output, " cannot play a match");
  }
  CHECK_CONTAINS(run_failing(2, "check"), "one --engine");
}

BOOST_AUTO_TEST_CASE(the_manual_shows_the_sample_engine_as_it_is) {
  const std::string page = testing::file_text(testing::source_path("docs/engines.md"));
  BOOST_TEST(contains(page, "```python\n" + testing::file_text(sample) + "```\n"));
}

BOOST_AUTO_TEST_CASE(the_sample_engine_passes_the_check_and_plays_on_every_board,
                     *boost::unit_test::precondition(has_python)) {
  const std::string engine = " --engine \"" + python + '"';
  const std::string verdict = run_ok("check --size 6 --timeout 60" + engine);
  BOOST_TEST(count_of(verdict, "warn ") == 1, verdict);  // that it is not told the time
  for (int size = kMinStartSide; size <= kMaxSide; ++size) {
    const std::filesystem::path folder = temp / std::to_string(size);
    run_ok(engine + mock("gtp") + " --games 1 --size " + std::to_string(size) + " --out" +
           word(folder));
    check_played_out(games_in(folder).at(0));
  }
}

BOOST_AUTO_TEST_CASE(the_manuals_transcript_is_what_the_sample_engine_says,
                     *boost::unit_test::precondition(has_python)) {
  const std::string page = testing::file_text(testing::source_path("docs/engines.md"));
  std::string sent;
  std::string received;
  for (const std::string_view line : split(page, '\n')) {
    if (line.starts_with("    > ")) sent.append(line.substr(6)).append("\n");
    if (line.starts_with("    <")) received.append(trim(line.substr(5))).append("\n");
  }
  write_file(temp / "sent", sent);
  const std::string command = python + " <" + word(temp / "sent") + " >" + word(temp / "said");
  BOOST_REQUIRE(std::system(command.c_str()) == 0);
  BOOST_TEST(count_of(sent, "genmove") > 0);
  BOOST_TEST(testing::file_text(temp / "said") == received);
}

BOOST_AUTO_TEST_CASE(our_own_engine_passes_the_check_and_tells_its_search) {
  const std::string ours = " --engine \"" + word(AMAZONS_ENGINE) + '"';
  const std::string verdict = run_ok("check --size 5 --nodes 50 --timeout 60" + ours);
  BOOST_TEST(!contains(verdict, "warn "), verdict);
  run_ok(ours + " --engine \"uci:" + word(AMAZONS_ENGINE) +
         "\" --size 6 --nodes 50 --tc 40/600 --games 1 --out" + word(out));
  const GameResult game = games_in(out).at(0);
  for (const Ply& ply : {game.plies.at(2), game.plies.at(3)}) {
    BOOST_TEST((ply.score && ply.depth && ply.nodes > 0U));
  }
  // Both have seen the end by then, and both scores are White's.
  for (const Ply& ply : {game.plies.rbegin()[0], game.plies.rbegin()[1]}) {
    BOOST_TEST((ply.score.value() > Score()) == (game.winner == Color::kWhite));
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace amazons::match
